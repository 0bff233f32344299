# shellcheck shell=bash disable=SC2154 # The launcher sets the variables.
# Class-data sharing, which spares the JVM loading and verifying the same classes on every run.

# Adds the cache for $1, lint or build, to jvm, after making it if need be. Does nothing where it
# cannot be written. A JVM loads all that its cache holds, so a lint is spared the classes of builds.
use_class_cache() {
  local key file record=ArchiveClassesAtExit use=SharedArchiveFile
  [[ -z ${CAJETAC_NO_CLASS_CACHE:-} ]] || return 0
  if ((${jdk_version%%[!0-9]*} >= 25)); then record=AOTCacheOutput use=AOTCache; fi

  # The JVM does not always notice a changed jar, so the name depends on the jars' bytes.
  key=$(cksum "$lib"/*.jar "$jdk/release" | cksum)
  file=$class_cache_dir/classes-$1-${key// /-}.jsa
  if [[ ! -e $file ]]; then
    { mkdir -p "$class_cache_dir" && : >"$file"; } 2>/dev/null || return 0
    # The empty file keeps concurrent runs from doing the same, and a failure from being repeated.
    trap 'rm -f "$file" "$file".$$*; exit 130' INT TERM HUP
    find "$class_cache_dir" -maxdepth 1 -name 'classes-*.jsa*' -mtime +30 -delete 2>/dev/null || true
    if "${jvm[@]}" "-XX:$record=$file.$$" -cp "$classpath" dev.cajetac.cli.Rehearsal "$1" "$root/examples" \
      </dev/null >/dev/null 2>&1 && [[ -s $file.$$ ]]; then
      mv -f "$file.$$" "$file"
    fi
    rm -f "$file".$$*
    trap - INT TERM HUP
  fi
  if [[ -s $file ]]; then jvm+=("-XX:$use=$file"); fi
}
