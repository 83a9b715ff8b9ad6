#!/bin/sh
# An engine that starts well, and then fails in the way that its name says.
read -r _
echo "MESSAGE hello"
echo OK
read -r _
case "$0" in
*crashes) exit 1 ;;
*babbles) printf '\033[2Jwhat\r' ;;
*cheats) echo 40,40 ;;
esac
while read -r _; do :; done
