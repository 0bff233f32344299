/* The natives of cajeta.io.net. None waits unless it is given a time limit, except for lookups.
 * An integer result below 0 is a negated errno. */
#include <cajeta.h>

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

/* What SocketAddress.pack writes. */
typedef struct {
  unsigned char octets[16];
  unsigned char octet_count;
  unsigned char port[2]; /* big-endian */
} packed_address;

typedef union {
  struct sockaddr any;
  struct sockaddr_in v4;
  struct sockaddr_in6 v6;
} socket_address;

/* The same numbers as in the class Reactor. */
enum { READ = 1, WRITE = 2 };

static int32_t or_errno(int result) { return result < 0 ? -errno : result; }

static socket_address unpack(const cj_array *bytes) {
  const packed_address *packed = cj_range(bytes, 0, sizeof *packed);
  socket_address address;
  memset(&address, 0, sizeof address);
  memcpy(&address.v4.sin_port, packed->port, 2); /* at one offset in both families */
  if (packed->octet_count == 4) {
    address.v4.sin_family = AF_INET;
    memcpy(&address.v4.sin_addr, packed->octets, 4);
  } else {
    address.v6.sin6_family = AF_INET6;
    memcpy(&address.v6.sin6_addr, packed->octets, 16);
  }
  return address;
}

static void pack(const socket_address *address, cj_array *bytes, int64_t offset) {
  packed_address *packed = cj_range(bytes, offset, sizeof *packed);
  bool is_v6 = address->any.sa_family == AF_INET6;
  packed->octet_count = is_v6 ? 16 : 4;
  memcpy(packed->octets, is_v6 ? (const void *)&address->v6.sin6_addr : &address->v4.sin_addr,
         packed->octet_count);
  memcpy(packed->port, &address->v4.sin_port, 2);
}

/* The number that NetException.kind has for an error. */
int32_t cj_net_kind(int32_t negated_errno) {
  static const int errors[] = {
      0,          EAGAIN,        ECONNREFUSED, ECONNRESET,  ECONNABORTED,
      EADDRINUSE, EADDRNOTAVAIL, EHOSTUNREACH, ENETUNREACH, EPIPE,
      ETIMEDOUT,  EINTR,         EINVAL,       EACCES,      EINPROGRESS,
  };
  for (size_t kind = 0; kind < sizeof errors / sizeof *errors; kind++) {
    if (errors[kind] == -negated_errno) return (int32_t)kind;
  }
  return 99;
}

/* ---- Sockets ---- */

int32_t cj_net_open(bool is_v6, bool is_stream) {
  int type = (is_stream ? SOCK_STREAM : SOCK_DGRAM) | SOCK_CLOEXEC | SOCK_NONBLOCK;
  return or_errno(socket(is_v6 ? AF_INET6 : AF_INET, type, 0));
}

int32_t cj_net_bind(int32_t fd, const cj_array *local) {
  socket_address address = unpack(local);
  return or_errno(bind(fd, &address.any, sizeof address));
}

int32_t cj_net_connect(int32_t fd, const cj_array *peer) {
  socket_address address = unpack(peer);
  return or_errno(connect(fd, &address.any, sizeof address));
}

int32_t cj_net_listen(int32_t fd, int32_t backlog) { return or_errno(listen(fd, backlog)); }

int32_t cj_net_accept(int32_t fd) {
  return or_errno(accept4(fd, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK));
}

int32_t cj_net_local_address(int32_t fd, cj_array *local) {
  socket_address address;
  socklen_t size = sizeof address;
  if (getsockname(fd, &address.any, &size) < 0) return -errno;
  pack(&address, local, 0);
  return 0;
}

/* `sender` may be null. */
int64_t cj_net_receive(int32_t fd, cj_array *target, int64_t offset, int64_t length,
                       cj_array *sender) {
  socket_address address;
  socklen_t size = sizeof address;
  ssize_t count = recvfrom(fd, cj_range(target, offset, length), (size_t)length, MSG_DONTWAIT,
                           &address.any, &size);
  if (count < 0) return -errno;
  if (sender != NULL && size > 0) pack(&address, sender, 0);
  return count;
}

/* `peer` may be null. */
int64_t cj_net_send(int32_t fd, const cj_array *source, int64_t offset, int64_t length,
                    const cj_array *peer) {
  socket_address address;
  if (peer != NULL) address = unpack(peer);
  ssize_t count =
      sendto(fd, cj_range(source, offset, length), (size_t)length, MSG_DONTWAIT | MSG_NOSIGNAL,
             peer == NULL ? NULL : &address.any, peer == NULL ? 0 : sizeof address);
  return count < 0 ? -errno : count;
}

int32_t cj_net_shutdown(int32_t fd, int32_t how) { return or_errno(shutdown(fd, how)); }

void cj_net_close(int32_t fd) { close(fd); }

/* ---- Options ---- */

typedef struct {
  int level;
  int name;
} option_key;

/* In the order of the enum NativeOption. A second key is the one for IPv6. */
static const option_key option_keys[][2] = {
    {{IPPROTO_TCP, TCP_NODELAY}},
    {{SOL_SOCKET, SO_KEEPALIVE}},
    {{SOL_SOCKET, SO_REUSEADDR}},
    {{SOL_SOCKET, SO_RCVBUF}},
    {{SOL_SOCKET, SO_SNDBUF}},
    {{SOL_SOCKET, SO_LINGER}},
    {{SOL_SOCKET, SO_BROADCAST}},
    {{SOL_SOCKET, SO_ERROR}},
    {{IPPROTO_IP, IP_TTL}, {IPPROTO_IPV6, IPV6_UNICAST_HOPS}},
    {{IPPROTO_IP, IP_MULTICAST_TTL}, {IPPROTO_IPV6, IPV6_MULTICAST_HOPS}},
    {{IPPROTO_IP, IP_MULTICAST_LOOP}, {IPPROTO_IPV6, IPV6_MULTICAST_LOOP}},
    {{IPPROTO_IP, IP_MULTICAST_IF}},
    {{IPPROTO_IPV6, IPV6_MULTICAST_IF}},
};

static option_key key_of(int32_t fd, int32_t option) {
  int64_t count = sizeof option_keys / sizeof *option_keys;
  if (option < 0 || option >= count) cj_fault_bounds(option, count, NULL);
  int family = AF_INET;
  socklen_t size = sizeof family;
  if (option_keys[option][1].name != 0) getsockopt(fd, SOL_SOCKET, SO_DOMAIN, &family, &size);
  return option_keys[option][family == AF_INET6];
}

int32_t cj_net_set_option(int32_t fd, int32_t option, int32_t value) {
  option_key key = key_of(fd, option);
  return or_errno(setsockopt(fd, key.level, key.name, &value, sizeof value));
}

/* The first four bytes of the value, unsigned. */
int64_t cj_net_option(int32_t fd, int32_t option) {
  option_key key = key_of(fd, option);
  uint32_t value = 0;
  socklen_t size = sizeof value;
  return getsockopt(fd, key.level, key.name, &value, &size) < 0 ? -errno : (int64_t)value;
}

int32_t cj_net_set_linger(int32_t fd, bool on, int32_t seconds) {
  struct linger value = {on, seconds};
  return or_errno(setsockopt(fd, SOL_SOCKET, SO_LINGER, &value, sizeof value));
}

/* The interface is four octets for IPv4, and an index for IPv6. */
int32_t cj_net_set_membership(int32_t fd, const cj_array *group, int32_t interface, bool joins) {
  socket_address address = unpack(group);
  if (address.any.sa_family == AF_INET) {
    struct ip_mreq request = {address.v4.sin_addr, {(in_addr_t)interface}};
    int name = joins ? IP_ADD_MEMBERSHIP : IP_DROP_MEMBERSHIP;
    return or_errno(setsockopt(fd, IPPROTO_IP, name, &request, sizeof request));
  }
  struct ipv6_mreq request = {address.v6.sin6_addr, (unsigned)interface};
  int name = joins ? IPV6_JOIN_GROUP : IPV6_LEAVE_GROUP;
  return or_errno(setsockopt(fd, IPPROTO_IPV6, name, &request, sizeof request));
}

/* ---- Readiness. A signal counts as the end of the time limit. ---- */

/* 1 if ready, 0 if not, -1 for a descriptor that is not open. */
int32_t cj_net_poll(int32_t fd, int32_t interest, int32_t millis) {
  if (fd < 0) return -1;
  short events = (short)((interest & READ ? POLLIN : 0) | (interest & WRITE ? POLLOUT : 0));
  struct pollfd request = {fd, events, 0};
  int ready = poll(&request, 1, millis);
  if (ready < 0 && errno == EINTR) return 0;
  return request.revents & POLLNVAL ? -1 : ready;
}

int32_t cj_net_set_open(void) { return or_errno(epoll_create1(EPOLL_CLOEXEC)); }

int32_t cj_net_set_add(int32_t set, int32_t fd, int32_t interest) {
  struct epoll_event event = {
      (interest & READ ? EPOLLIN : 0u) | (interest & WRITE ? EPOLLOUT : 0u),
      {.u64 = (uint64_t)interest << 32 | (uint32_t)fd},
  };
  int result = epoll_ctl(set, EPOLL_CTL_ADD, fd, &event);
  return or_errno(result < 0 && errno == EEXIST ? epoll_ctl(set, EPOLL_CTL_MOD, fd, &event)
                                                : result);
}

void cj_net_set_remove(int32_t set, int32_t fd) { epoll_ctl(set, EPOLL_CTL_DEL, fd, NULL); }

int32_t cj_net_set_wait(int32_t set, cj_array *fds, cj_array *readiness, int32_t limit,
                        int32_t millis) {
  int32_t *each_fd = cj_range(fds, 0, limit);
  int32_t *each_readiness = cj_range(readiness, 0, limit);
  enum { BATCH = 256 };
  struct epoll_event events[BATCH];
  int count = epoll_wait(set, events, limit < BATCH ? limit : BATCH, millis);
  if (count < 0) return errno == EINTR ? 0 : -1;
  for (int i = 0; i < count; i++) {
    uint32_t seen = events[i].events;
    each_fd[i] = (int32_t)events[i].data.u64;
    /* After a failure, whichever operation was of interest returns at once. */
    each_readiness[i] = seen & (EPOLLERR | EPOLLHUP)
                            ? (int32_t)(events[i].data.u64 >> 32)
                            : (seen & EPOLLIN ? READ : 0) | (seen & EPOLLOUT ? WRITE : 0);
  }
  return count;
}

/* ---- Lookups ---- */

/* The number that the class ResolveErrors has for an error. */
static int32_t resolve_error_of(int status) {
  static const int errors[] = {
      0,          EAI_NONAME, EAI_NODATA, EAI_AGAIN,    EAI_FAIL,
      EAI_FAMILY, EAI_MEMORY, EAI_SYSTEM, EAI_BADFLAGS, EAI_SERVICE,
  };
  if (status == EAI_ADDRFAMILY) status = EAI_NODATA;
  for (size_t i = 0; i < sizeof errors / sizeof *errors; i++) {
    if (errors[i] == status) return (int32_t)i;
  }
  return 99;
}

/* Fills `found` with as many addresses as fit. Returns their number, or a negated number of
 * ResolveErrors. `family` is a ResolveFamily. */
int32_t cj_net_resolve(const cj_string *host, int32_t family, cj_array *found) {
  char name[NI_MAXHOST] = {0};
  size_t length = (size_t)host->length;
  if (length == 0 || length >= sizeof name || memchr(host->bytes, 0, length) != NULL) {
    return -resolve_error_of(EAI_NONAME);
  }
  memcpy(name, host->bytes, length);
  struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
  hints.ai_family = family == 0 ? AF_INET : family == 1 ? AF_INET6 : AF_UNSPEC;
  struct addrinfo *first;
  int status = getaddrinfo(name, NULL, &hints, &first);
  if (status != 0) return -resolve_error_of(status);
  int32_t count = 0;
  int64_t size = sizeof(packed_address);
  for (struct addrinfo *each = first; each != NULL && count < found->count / size;
       each = each->ai_next) {
    pack((const socket_address *)each->ai_addr, found, count++ * size);
  }
  freeaddrinfo(first);
  return count;
}
