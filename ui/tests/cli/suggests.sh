#!/bin/sh
# An engine that suggests the first free point, and notes what it hears in a file beside itself.
taken=" "
while read -r line; do
    echo "$line" >>"$0.log"
    line=${line%?}
    case "$line" in
    START*) echo OK ;;
    END) exit ;;
    PLAY*) taken="$taken${line#PLAY } " && echo "${line#PLAY }" ;;
    TURN*) taken="$taken${line#TURN } " ;;
    *,*,*) taken="$taken${line%,*} " ;;
    esac
    case "$line" in
    BEGIN | TURN* | DONE)
        n=0
        while [ "${taken#* $((n % 15)),$((n / 15)) }" != "$taken" ]; do n=$((n + 1)); done
        echo "SUGGEST $((n % 15)),$((n / 15))"
        ;;
    esac
done
