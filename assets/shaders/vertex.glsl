#version 100
