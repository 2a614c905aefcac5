# The two halves of `go test`, with only the flags that the installed Go knows.
#   go-test.sh build ARGUMENTS...
#   go-test.sh run PROGRAM ARGUMENTS...
mode=$1
shift

# GOVERSION is empty before Go 1.16.
case $(go env GOVERSION). in
  .) minor=15 ;;
  go1.1[67][!0-9]*) minor=16 ;;
  go1.1[89][!0-9]*) minor=18 ;;
  *) minor=20 ;;
esac

if [ "$mode" = build ]; then
  # As `go test` does when it runs the program itself, this saves the time that debugging data takes to link.
  case $(go env GOFLAGS) in *-ldflags*) ;; *) set -- '-ldflags=-s -w' "$@" ;; esac
  [ $minor -ge 18 ] && set -- -buildvcs=false "$@"
  # Each round upgrades the first dependency that this Go cannot compile.
  for round in ${FIRSTFAIL_UPGRADES:+1 2 3}; do
    module=$(go test -c -vet=off "$@" 2>&1 | sed -n 's|^[^ ]*/pkg/mod/\([^@ !]*\)@v.*|\1|p' | head -n 1)
    [ -n "$module" ] && go get "$module@latest" >/dev/null 2>&1 || break
  done
  exec go test -c -vet=off "$@"
fi

program=$1
shift
# A program that was built with -trimpath finds Go's own files only through this variable.
export GOROOT="$(go env GOROOT)"
[ $minor -ge 16 ] && set -- -test.paniconexit0 "$@"
[ $minor -ge 20 ] && verbose=test2json || verbose=true
exec test2json "$program" "-test.v=$verbose" "$@"
