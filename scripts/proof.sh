# shellcheck shell=bash disable=SC2154 # The calling script sets root.
# Builds the module proof, and runs one of its commands.

# shellcheck source=scripts/launcher/jdk.sh
source "$root/scripts/launcher/jdk.sh"

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

run_proof() {
  local log
  require_jdk javac
  if ! log=$(JAVA_HOME=$jdk MAVEN_OPTS="-XX:+UseSerialGC -XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    mvn -B -q -f "$root/pom.xml" -pl proof -am compile 2>&1 </dev/null); then
    die "the build failed:"$'\n'"$log"
  fi
  exec "$jdk/bin/java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmn256m -Xss256m --enable-native-access=ALL-UNNAMED \
    -cp "$root/proof/target/classes:$(<"$root/proof/target/classpath")" "$@"
}
