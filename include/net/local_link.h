// Two transports joined within one program, for a host's own client and its server.
#ifndef NET_LOCAL_LINK_H
#define NET_LOCAL_LINK_H

#include "net/transport.h"

typedef struct LocalLink LocalLink;

LocalLink *local_link_create(void);       // NULL when memory runs out
void local_link_destroy(LocalLink *link); // may be NULL

// What is sent at one end, to any address, is received at the other.
const Transport *local_link_server_end(const LocalLink *link);
const Transport *local_link_client_end(const LocalLink *link);

#endif
