# shellcheck shell=bash disable=SC2154 # The launcher sets the variables.
# Keeps a checkout's jars up to date. Each build gets a directory of its own, so that a running
# cajetac never sees its jars rewritten.

builds=$root/target/launcher

# Sets lib to the newest build. Fails if there is none, or if a source is newer. Deleting a file
# makes its directory newer.
find_current_build() {
  [[ -f $builds/current ]] && read -r lib <"$builds/current" && lib=$builds/$lib && [[ -d $lib ]] &&
    [[ -z $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$root"/docs/{rules,*-errors.md} \
      -newer "$builds/current" -print -quit) ]]
}

build() {
  local previous=${lib:-} old
  command -v mvn >/dev/null || die "building from source needs Maven (mvn), which is not on the PATH."
  require_jdk javac
  announce "building; the first time takes about a minute"
  lib=$(mktemp -d "$builds/lib.XXXXXX")
  chmod a+rx "$lib"
  # Dated before the build, so that an edit made meanwhile counts as newer.
  echo "${lib##*/}" >"$builds/next"
  # Maven would keep packing resources and dependencies that no longer exist.
  find "$root"/*/target/classes -type f ! -name '*.class' -delete 2>/dev/null || true
  rm -rf "$root/cli/target/lib"
  if ! JAVA_HOME=$jdk MAVEN_OPTS="-XX:+UseSerialGC -XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    mvn -B -f "$root/pom.xml" -Dlauncher -Dmaven.test.skip package >"$builds/build.log" 2>&1 </dev/null 9>&-; then
    rmdir "$lib"
    grep -Ev '^(\[INFO]|WARNING: |[[:space:]]+at )' "$builds/build.log" | head -n 20 >&2 || true
    die "the build failed; see $builds/build.log"
  fi
  cp "$root"/cli/target/lib/*.jar "$lib"
  mv -f "$builds/next" "$builds/current"
  for old in "$builds"/lib.*; do
    [[ $old == "$lib" || $old == "$previous" ]] || rm -rf "$old"
  done
}

use_current_build() {
  find_current_build && return
  { mkdir -p "$builds" && [[ -w $builds ]]; } 2>/dev/null || die "needs to build itself, but cannot write to $builds."
  {
    if command -v flock >/dev/null; then flock 9; fi
    if ! find_current_build; then build; fi
  } 9>"$builds/lock"
}
