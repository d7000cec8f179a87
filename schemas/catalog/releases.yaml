# The releases.
# Written by `python3 -m tools.generate cozystack`. docs/upstream.md describes the form.
# The facts come from the Cozystack project and the charts that it ships (Apache-2.0).
releases: [1.4.0, 1.4.1, 1.4.2, 1.4.3, 1.4.4, 1.4.5, 1.4.6, 1.5.0, 1.5.1, 1.5.2, 1.5.3, 1.5.4, 1.6.0, 1.6.1,
  1.6.2, 1.6.3, 1.6.4, 1.6.5, 1.6.6, 1.7.0, 1.7.1, 1.7.2, 1.7.3]
