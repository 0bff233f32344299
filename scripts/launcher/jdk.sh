# shellcheck shell=bash
# Finds a JDK by reading its release file, since asking a JVM would double a short run's time.

# Sets jdk and jdk_version if the directory $1 holds Java 21 or newer with the tool $2.
try_jdk() {
  local line
  [[ -x $1/bin/$2 && -r $1/release ]] || return 1
  while IFS= read -r line || [[ -n $line ]]; do
    if [[ $line =~ ^JAVA_VERSION=\"(([0-9]+)[^\"]*)\" ]] && ((BASH_REMATCH[2] >= 21)); then
      # shellcheck disable=SC2034 # Read by the caller.
      jdk=$1 jdk_version=${BASH_REMATCH[1]}
      return 0
    fi
  done <"$1/release"
  return 1
}

# Sets jdk and jdk_version to the first Java 21 or newer that has the tool $1 (java or javac).
find_jdk() {
  local home tool
  if [[ -n ${CAJETAC_JAVA_HOME:-} ]]; then
    try_jdk "$CAJETAC_JAVA_HOME" "$1"
    return
  fi
  [[ -n ${JAVA_HOME:-} ]] && try_jdk "$JAVA_HOME" "$1" && return
  for home in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home \
    "${HOME:-}"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
    try_jdk "$home" "$1" && return
  done
  tool=$(command -v "$1") && tool=$(readlink -f "$tool") && try_jdk "${tool%/bin/*}" "$1"
}

require_jdk() {
  find_jdk "$1" && return
  if [[ -n ${CAJETAC_JAVA_HOME:-} ]]; then
    echo "cajetac: CAJETAC_JAVA_HOME is $CAJETAC_JAVA_HOME, which has no bin/$1 of Java 21 or newer." >&2
  else
    echo "cajetac: found no $1 of Java 21 or newer. Install a JDK, or set JAVA_HOME to one." >&2
  fi
  exit 1
}

# Sets memory_options. Left alone, a JVM reserves more address space than `ulimit -v` may allow.
fit_address_space() {
  local kilobytes
  kilobytes=$(ulimit -v)
  memory_options=()
  [[ $kilobytes != unlimited ]] && ((kilobytes < 64000000)) || return 0
  memory_options=("-Xmx$((kilobytes / 4))k" "-Xss$((kilobytes / 128 / 1024 + 1))m"
    -XX:CompressedClassSpaceSize=128m -XX:ReservedCodeCacheSize=96m)
  # The C library would reserve 64 MB for each thread.
  export MALLOC_ARENA_MAX=${MALLOC_ARENA_MAX:-2}
  export MAVEN_OPTS="${memory_options[*]} ${MAVEN_OPTS:-}"
}
