// Asks a dedicated server for its public rooms and its modes, with a socket of its own.
#ifndef ONLINE_SERVER_QUERY_H
#define ONLINE_SERVER_QUERY_H

#include "net/desk.h"

typedef struct ServerQuery ServerQuery;

// `port` is for an address that names none; 0 for the usual. NULL for a mistyped address.
ServerQuery *server_query_start(const char *address, uint16_t port, Error *error);
void server_query_stop(ServerQuery *query); // may be NULL

// Never blocks.
const DeskView *server_query_update(ServerQuery *query);

#endif
