#!/bin/sh
# Greets, and then thinks for ever.
read -r _ && echo "= hanging 1"
read -r _ && sleep 1000
