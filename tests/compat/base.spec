abstract: true
cozystack: {version: 1.7.0}
publishing: {host: cozy.example.com}
