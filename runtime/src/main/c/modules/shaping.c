/* The two properties of code points that utf8proc lacks.
 * Links: -licuuc
 * Needs: ICU (Debian: libicu-dev)
 */
#include <cajeta.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

/* 0 is the unknown script. */
int32_t cj_shaping_script(int32_t cp) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode script = uscript_getScript(cp, &status);
  return U_FAILURE(status) || script == USCRIPT_UNKNOWN ? 0 : script + 1;
}

int32_t cj_shaping_joining_type(int32_t cp) {
  /* In the order of the constants of Ucd, from 1. */
  static const int32_t types[] = {U_JT_TRANSPARENT, U_JT_RIGHT_JOINING, U_JT_LEFT_JOINING,
                                  U_JT_DUAL_JOINING, U_JT_JOIN_CAUSING};
  int32_t type = u_getIntPropertyValue(cp, UCHAR_JOINING_TYPE);
  for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
    if (types[i] == type) return (int32_t)i + 1;
  }
  return 0;
}
