/* The natives of MD5, SHA-1 and SHA-256 in cajeta.hash.
 * Links: -lcrypto
 * Needs: OpenSSL 3 (Debian: libssl-dev)
 */
#include <cajeta.h>

#include <openssl/evp.h>

static void require(bool succeeded) {
  if (!succeeded) cj_fault_message("OpenSSL cannot compute the digest", NULL);
}

/* The size of a digest in bytes tells the three apart. */
EVP_MD_CTX *cj_digest_new(int32_t size) {
  /* Detached tasks may still use OpenSSL while the program exits. */
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, NULL);
  const EVP_MD *algorithm = size == 16 ? EVP_md5() : size == 20 ? EVP_sha1() : EVP_sha256();
  EVP_MD_CTX *state = EVP_MD_CTX_new();
  require(state != NULL && EVP_DigestInit_ex2(state, algorithm, NULL));
  return state;
}

void cj_digest_free(EVP_MD_CTX *state) { EVP_MD_CTX_free(state); }

void cj_digest_reset(EVP_MD_CTX *state) { require(EVP_DigestInit_ex2(state, NULL, NULL)); }

void cj_digest_update(EVP_MD_CTX *state, const cj_array *source, int64_t offset, int64_t length) {
  require(EVP_DigestUpdate(state, cj_range(source, offset, length), (size_t)length));
}

/* Finishes a copy, so that the state stays usable. */
void cj_digest_result(const EVP_MD_CTX *state, cj_array *target) {
  unsigned char *start = cj_range(target, 0, EVP_MD_CTX_get_size(state));
  EVP_MD_CTX *copy = EVP_MD_CTX_new();
  require(copy != NULL && EVP_MD_CTX_copy_ex(copy, state) && EVP_DigestFinal_ex(copy, start, NULL));
  EVP_MD_CTX_free(copy);
}
