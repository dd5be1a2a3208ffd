#!/usr/bin/env bash
# On Debian 12 without an Android SDK: unpacks android.jar and the dexer into FOLDER. Only Debian 11
# packages them, so this asks the configured mirror for that release, through a private apt state.
set -euo pipefail
mkdir -p "${1:?usage: android/fetch-tools.sh FOLDER}"
folder=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache

# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:?run apt-get update first} bullseye main" >sources.list
private=(-qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$work/lists"
    -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
apt-get "${private[@]}" update
apt-get "${private[@]}" download libandroid-23-java dalvik-exchange
for package in ./*.deb; do
    dpkg-deb -x "$package" unpacked
done
cp -L "$(find unpacked -name android.jar | sed -n 1p)" "$folder/android.jar"
cp "$(find unpacked -type f -name '*dx*.jar' | sed -n 1p)" "$folder/dx.jar"
