package app.cubefall;

import android.os.ParcelFileDescriptor;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Carries bytes between the game's end of a socket pair and a server, through the system's TLS. */
class Tunnel extends Thread {
    private static final int HANDSHAKE_MS = 5000;

    private final ParcelFileDescriptor game;
    private final String host;
    private final int port;

    Tunnel(int descriptor, String host, int port) {
        this.game = ParcelFileDescriptor.adoptFd(descriptor);
        this.host = host;
        this.port = port;
    }

    /** On any failure the pair is closed, which is how the game hears of it. */
    @Override
    public void run() {
        try (SSLSocket server = (SSLSocket) SSLSocketFactory.getDefault().createSocket(host, port)) {
            server.setTcpNoDelay(true);
            server.setSoTimeout(HANDSHAKE_MS);
            server.startHandshake();
            server.setSoTimeout(0);
            // An SSLSocket checks the certificate, but not whose it is.
            if (HttpsURLConnection.getDefaultHostnameVerifier().verify(host, server.getSession())) {
                relay(server);
            }
        } catch (IOException | RuntimeException failure) {
            // The game says that the server cannot be reached.
        }
        close(game);
    }

    private void relay(final SSLSocket server) throws IOException {
        final OutputStream toServer = server.getOutputStream();
        new Thread() {
            @Override
            public void run() {
                copy(new FileInputStream(game.getFileDescriptor()), toServer);
                close(server);
            }
        }.start();
        copy(server.getInputStream(), new FileOutputStream(game.getFileDescriptor()));
    }

    private static void copy(InputStream from, OutputStream to) {
        byte[] block = new byte[4096];
        try {
            for (int count = from.read(block); count > 0; count = from.read(block)) {
                to.write(block, 0, count);
            }
        } catch (IOException ended) {
            // Either side may end it.
        }
    }

    private static void close(Closeable end) {
        try {
            end.close();
        } catch (IOException alreadyGone) {
            // There is nothing left to do with it.
        }
    }
}
