// A game whose room is on a dedicated server. OnlineOptions' `server` and `quick_mode` start one:
// it visits the front desk first, and meanwhile its view is at ROOM_CONNECTING.
#ifndef ONLINE_ON_SERVER_H
#define ONLINE_ON_SERVER_H

#include "online/online.h"

// An address, a name, or the code of any room on that server.
bool online_parse_server(const char *text, uint16_t default_port, TypedAddress *server,
                         Error *error);

// "Waiting for another player", while it is in a Quick match's queue. Otherwise empty.
Message online_queue_news(const Online *online);

#endif
