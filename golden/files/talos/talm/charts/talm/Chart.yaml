apiVersion: v2
name: talm
type: library
version: 0.1.0
