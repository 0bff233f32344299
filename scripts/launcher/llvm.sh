# shellcheck shell=bash disable=SC2154 # The launcher sets the variables.
# LLVM's native code is 150 MB, so it is fetched by the first command that needs it.

builds_native_code() {
  local argument native=1
  case ${1:-} in
    run | test) native=0 ;;
    sweep | explain | lsp) return 1 ;;
  esac
  for argument; do
    case $argument in
      --) break ;;
      -h | --help | --version) return 1 ;;
      -o* | --output* | --emit*) native=0 ;;
    esac
  done
  return "$native"
}

# Fetches version $2 of the artifact $1 for the platform $3, as the file $4.
fetch_native_jar() {
  local staging
  command -v mvn >/dev/null ||
    die "a native build needs org.bytedeco:$1:$2:jar:$3. Install Maven (mvn) to have it fetched, or save it as $4."
  staging=$(mkdir -p "${4%/*}" 2>/dev/null && mktemp -d "$4.XXXXXX" 2>/dev/null) ||
    die "cannot write to ${4%/*}. Set CAJETAC_CACHE_DIR to a place for LLVM's 150 MB."
  announce "fetching $1 for native builds; this happens once"
  if ! (cd "$staging" && JAVA_HOME=$jdk mvn -B org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
    -Dartifact="org.bytedeco:$1:$2:jar:$3" -DoutputDirectory="$staging") >"$cache/fetch.log" 2>&1 </dev/null; then
    rm -rf "$staging"
    die "could not fetch org.bytedeco:$1:$2:jar:$3; see $cache/fetch.log"
  fi
  mv -f "$staging"/*.jar "$4"
  rm -rf "$staging"
}

# Adds the native jars to classpath. On another platform the build itself says what is supported.
use_llvm() {
  local platform=linux-x86_64 artifact jar version native
  [[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]] || return 0
  for artifact in javacpp llvm; do
    for jar in "$lib/$artifact"-*.jar; do
      version=${jar##*/"$artifact"-} version=${version%.jar}
      native=$cache/llvm/$artifact-$version-$platform.jar
      [[ -f $native ]] || fetch_native_jar "$artifact" "$version" "$platform" "$native"
      classpath+=:$native
    done
  done
}
