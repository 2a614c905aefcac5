# Starts a JVM or a build tool with quick settings. The user's own options come later, and so win.
# Usage: sh start-java.sh tool|test JAVA ARGUMENTS
#        sh start-java.sh build ARGUMENTS, with FIRSTFAIL_TOOL and perhaps FIRSTFAIL_SECOND_TOOL set
mode=$1
shift

quick=$FIRSTFAIL_JVM_OPTIONS
# A JVM refuses to start when two garbage collectors are named.
case "$JAVA_TOOL_OPTIONS $JDK_JAVA_OPTIONS $_JAVA_OPTIONS $JAVA_OPTS $MAVEN_OPTS $GRADLE_OPTS $ANT_OPTS $quick $*" in
  *-XX:+Use*GC*) ;;
  *) quick="$quick -XX:+UseSerialGC" ;;
esac

if [ "$mode" != build ]; then
  java=$1
  shift
  [ "$mode" = tool ] || set -- "-Djava.io.tmpdir=$(mktemp -d "$TMPDIR/XXXXXX")" ${HOME:+"-Duser.home=$HOME"} "$@"
  exec "$java" $quick "$@"
fi

export MAVEN_OPTS="$quick $MAVEN_OPTS" GRADLE_OPTS="$quick $GRADLE_OPTS"
start() {
  tool=$1
  shift
  # A committed wrapper is not always executable.
  case $tool in
    /*) sh "$tool" "$@" 2>&1 ;;
    *) "$tool" "$@" 2>&1 ;;
  esac
}

if [ -z "$FIRSTFAIL_SECOND_TOOL" ]; then
  start "$FIRSTFAIL_TOOL" "$@"
elif [ -f "$TMPDIR/.firstfail-tool" ]; then
  # The tool that built this snapshot also runs its tests.
  start "$(cat "$TMPDIR/.firstfail-tool")" "$@"
else
  for tool in "$FIRSTFAIL_TOOL" "$FIRSTFAIL_SECOND_TOOL"; do
    start "$tool" "$@" && echo "$tool" > "$TMPDIR/.firstfail-tool" && exit 0
  done
  exit 1
fi
