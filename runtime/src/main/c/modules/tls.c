/* The natives of cajeta.io.net.tls: one TLS engine between two buffers in memory.
 * Links: -lssl -lcrypto
 * Needs: OpenSSL 3 (Debian: libssl-dev)
 */
#include <cajeta.h>

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <pthread.h>
#include <string.h>

/* The same numbers as in the class TlsConnection. */
enum { OK = 0, WANT_IO = -1, CLOSED = -2, FAILED = -3 };
enum { CERT_OK, CERT_EXPIRED, CERT_HOSTNAME, CERT_UNTRUSTED, CERT_OTHER };

typedef struct {
  pthread_mutex_t lock; /* one task may read while another writes */
  SSL *ssl;
  unsigned char *protocols; /* that a server supports */
  unsigned protocols_size;
  bool is_misconfigured; /* then no handshake starts, so that no check is lost silently */
  const char *failure;   /* static text */
} engine;

static engine *enter(engine *self) {
  if (self == NULL) cj_fault_message("the TlsConnection is used after its drop()", NULL);
  pthread_mutex_lock(&self->lock);
  ERR_clear_error();
  return self;
}

static int32_t leave(engine *self, int32_t result) {
  pthread_mutex_unlock(&self->lock);
  return result;
}

static int32_t leave_configured(engine *self, bool succeeded, const char *failure) {
  if (!succeeded) {
    self->is_misconfigured = true;
    self->failure = failure;
  }
  return leave(self, succeeded ? OK : FAILED);
}

/* `result` is that of an SSL function that returns more than 0 on success. */
static int32_t status_of(engine *self, int result) {
  if (result > 0) return result;
  int error = SSL_get_error(self->ssl, result);
  if (error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE) return WANT_IO;
  if (error == SSL_ERROR_ZERO_RETURN) return CLOSED;
  long verdict = SSL_get_verify_result(self->ssl);
  self->failure = verdict != X509_V_OK ? X509_verify_cert_error_string(verdict)
                                       : ERR_reason_error_string(ERR_peek_error());
  return FAILED;
}

static void *allocated(void *block) {
  if (block == NULL) cj_fault_message("OpenSSL cannot set up a connection", NULL);
  return block;
}

static int select_protocol(SSL *ssl, const unsigned char **chosen, unsigned char *chosen_size,
                           const unsigned char *offered, unsigned offered_size, void *argument) {
  (void)ssl;
  engine *self = argument;
  int outcome = SSL_select_next_proto((unsigned char **)chosen, chosen_size, self->protocols,
                                      self->protocols_size, offered, offered_size);
  return outcome == OPENSSL_NPN_NEGOTIATED ? SSL_TLSEXT_ERR_OK : SSL_TLSEXT_ERR_NOACK;
}

engine *cj_tls_new(bool is_server) {
  /* Detached tasks may still use OpenSSL while the program exits. */
  OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT, NULL);
  engine *self = allocated(OPENSSL_zalloc(sizeof *self));
  pthread_mutex_init(&self->lock, NULL);
  SSL_CTX *context = allocated(SSL_CTX_new(TLS_method()));
  self->ssl = allocated(SSL_new(context));
  SSL_CTX_free(context);
  SSL_set_min_proto_version(self->ssl, TLS1_2_VERSION);
  SSL_set_bio(self->ssl, allocated(BIO_new(BIO_s_mem())), allocated(BIO_new(BIO_s_mem())));
  if (is_server) {
    /* Connections share no context, so a ticket could never be redeemed. */
    SSL_set_num_tickets(self->ssl, 0);
    SSL_set_accept_state(self->ssl);
  } else {
    SSL_set_verify(self->ssl, SSL_VERIFY_PEER, NULL);
    SSL_set_connect_state(self->ssl);
  }
  return self;
}

void cj_tls_free(engine *self) {
  if (self == NULL) return;
  SSL_free(self->ssl);
  OPENSSL_free(self->protocols);
  pthread_mutex_destroy(&self->lock);
  OPENSSL_free(self);
}

/* ---- Configuration ---- */

/* OpenSSL would otherwise ask on the terminal for the password of an encrypted block. */
static char no_password[] = "";

static BIO *source_of(const cj_array *pem, int32_t length) {
  return allocated(BIO_new_mem_buf(length == 0 ? "" : cj_range(pem, 0, length), length));
}

static X509 *next_certificate(BIO *source) {
  return PEM_read_bio_X509(source, NULL, NULL, no_password);
}

int32_t cj_tls_use_identity(engine *self, const cj_array *chain, int32_t chain_length,
                            const cj_array *key, int32_t key_length) {
  SSL *ssl = enter(self)->ssl;
  BIO *source = source_of(key, key_length);
  EVP_PKEY *private_key = PEM_read_bio_PrivateKey(source, NULL, NULL, no_password);
  BIO_free(source);
  source = source_of(chain, chain_length);
  X509 *certificate = next_certificate(source);
  bool usable = certificate != NULL && private_key != NULL &&
                SSL_use_cert_and_key(ssl, certificate, private_key, NULL, 1) == 1;
  X509_free(certificate);
  while (usable && (certificate = next_certificate(source)) != NULL) {
    usable = SSL_add1_chain_cert(ssl, certificate) == 1;
    X509_free(certificate);
  }
  BIO_free(source);
  EVP_PKEY_free(private_key);
  return leave_configured(self, usable, "the certificate and the key are not a matching PEM pair");
}

int32_t cj_tls_add_trust(engine *self, const cj_array *pem, int32_t length) {
  X509_STORE *store = SSL_CTX_get_cert_store(SSL_get_SSL_CTX(enter(self)->ssl));
  BIO *source = source_of(pem, length);
  int32_t status = FAILED;
  for (X509 *anchor; (anchor = next_certificate(source)) != NULL; X509_free(anchor)) {
    if (X509_STORE_add_cert(store, anchor) == 1) status = OK;
  }
  BIO_free(source);
  return leave(self, status);
}

int32_t cj_tls_use_system_trust(engine *self) {
  int result = SSL_CTX_set_default_verify_paths(SSL_get_SSL_CTX(enter(self)->ssl));
  return leave(self, result == 1 ? OK : FAILED);
}

/* Sets the name that the certificate must have, or else the one that is sent. */
int32_t cj_tls_set_host(engine *self, const cj_array *host, int32_t length, bool to_verify) {
  SSL *ssl = enter(self)->ssl;
  char name[256] = {0};
  bool usable = length > 0 && length < (int32_t)sizeof name;
  if (usable) memcpy(name, cj_range(host, 0, length), (size_t)length);
  usable = usable && strlen(name) == (size_t)length &&
           (to_verify ? SSL_set1_host(ssl, name) : SSL_set_tlsext_host_name(ssl, name)) == 1;
  return leave_configured(self, usable, "the host name is not valid");
}

/* Each protocol is a length of at least 1 and that many bytes. */
static bool is_protocol_list(const unsigned char *list, int32_t length) {
  int64_t at = 0;
  while (at < length && list[at] != 0) at += list[at] + 1;
  return at == length;
}

int32_t cj_tls_set_protocols(engine *self, const cj_array *protocols, int32_t length,
                             bool as_server) {
  if (length == 0) return OK;
  const unsigned char *list = cj_range(protocols, 0, length);
  SSL *ssl = enter(self)->ssl;
  bool usable = is_protocol_list(list, length);
  if (usable && as_server) {
    OPENSSL_free(self->protocols);
    self->protocols = allocated(OPENSSL_memdup(list, (size_t)length));
    self->protocols_size = (unsigned)length;
    SSL_CTX_set_alpn_select_cb(SSL_get_SSL_CTX(ssl), select_protocol, self);
  } else if (usable) {
    usable = SSL_set_alpn_protos(ssl, list, (unsigned)length) == 0;
  }
  return leave_configured(self, usable, "the ALPN list is malformed");
}

/* ---- Results ---- */

static int32_t copy_out(const void *bytes, size_t size, cj_array *target, int32_t limit) {
  void *start = cj_range(target, 0, limit);
  if (size > (size_t)limit) size = (size_t)limit;
  if (size > 0) memcpy(start, bytes, size);
  return (int32_t)size;
}

int32_t cj_tls_protocol(engine *self, cj_array *target, int32_t limit) {
  const unsigned char *name;
  unsigned size;
  SSL_get0_alpn_selected(enter(self)->ssl, &name, &size);
  return leave(self, copy_out(name, size, target, limit));
}

int32_t cj_tls_failure(engine *self, cj_array *target, int32_t limit) {
  const char *text = enter(self)->failure != NULL ? self->failure : "the peer ended the session";
  return leave(self, copy_out(text, strlen(text), target, limit));
}

int32_t cj_tls_verify_result(engine *self) {
  switch (SSL_get_verify_result(enter(self)->ssl)) {
    case X509_V_OK:
      return leave(self, CERT_OK);
    case X509_V_ERR_CERT_HAS_EXPIRED:
    case X509_V_ERR_CERT_NOT_YET_VALID:
      return leave(self, CERT_EXPIRED);
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
      return leave(self, CERT_HOSTNAME);
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
    case X509_V_ERR_CERT_UNTRUSTED:
      return leave(self, CERT_UNTRUSTED);
    default:
      return leave(self, CERT_OTHER);
  }
}

/* ---- Traffic ---- */

int32_t cj_tls_handshake(engine *self) {
  if (enter(self)->is_misconfigured) return leave(self, FAILED);
  int32_t status = status_of(self, SSL_do_handshake(self->ssl));
  return leave(self, status > 0 ? OK : status == CLOSED ? FAILED : status);
}

int32_t cj_tls_transfer(engine *self, cj_array *plain, int64_t offset, int32_t length,
                        bool writes) {
  void *start = cj_range(plain, offset, length);
  if (length == 0) return 0;
  if (enter(self)->is_misconfigured) return leave(self, FAILED);
  int result = writes ? SSL_write(self->ssl, start, length) : SSL_read(self->ssl, start, length);
  return leave(self, status_of(self, result));
}

int32_t cj_tls_feed(engine *self, const cj_array *source, int32_t length) {
  const void *start = cj_range(source, 0, length);
  return leave(self, BIO_write(SSL_get_rbio(enter(self)->ssl), start, length));
}

int32_t cj_tls_pull(engine *self, cj_array *target, int32_t limit) {
  void *start = cj_range(target, 0, limit);
  int count = BIO_read(SSL_get_wbio(enter(self)->ssl), start, limit);
  return leave(self, count < 0 ? 0 : count);
}

int32_t cj_tls_pending(engine *self) {
  return leave(self, (int32_t)BIO_ctrl_pending(SSL_get_wbio(enter(self)->ssl)));
}

int32_t cj_tls_shutdown(engine *self) {
  if (SSL_get_shutdown(enter(self)->ssl) & SSL_SENT_SHUTDOWN) return leave(self, OK);
  return leave(self, SSL_shutdown(self->ssl) < 0 ? FAILED : OK);
}
