# Stands in for the compiler, so that every build system gets the same flags: c-compiler.sh c|cpp COMPILER ARGUMENTS...
language=$1 compiler=$2
shift 2

# Old code must build although compilers have learnt new warnings.
for argument do
  shift
  case $argument in -Werror* | -pedantic-errors) ;; *) set -- "$@" "$argument" ;; esac
done

case $language in
  c) before=$FIRSTFAIL_C_FLAGS ;;
  *) before=$FIRSTFAIL_CPP_FLAGS ;;
esac
# The flags are lists of words.
# shellcheck disable=SC2086
$FIRSTFAIL_CCACHE $compiler $before "$@" $FIRSTFAIL_FLAGS "-DFIRSTFAIL_SYMBOL_PREFIX=\"$FIRSTFAIL_SYMBOL_PREFIX\"" && exit 0
status=$?
printf '%s\n' "$*" >>"$FIRSTFAIL_FAILED"
exit $status
