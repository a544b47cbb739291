#!/bin/sh
# Double-click this in the Finder. It opens in Terminal, where any message stays to be read.
cd "$(dirname "$0")/.." || exit 1

# The Python that comes with macOS is too old, so look first where newer ones are put.
for python in /Library/Frameworks/Python.framework/Versions/Current/bin/python3 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        exec "$python" main.py "$@"
    fi
done
echo "Card Table needs Python 3.10 or newer." >&2
echo "Install it from https://www.python.org/downloads/ and start again." >&2
exit 1
