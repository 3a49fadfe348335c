// What a room tells everyone about its members and tables, in pages: each is sent again, whole,
// when it has changed. A PAGES message is several of: the page's number, and its body.
//
//     member N  the RoomMember, without its ping and loss
//     table N   the TableSummary
//     links     the delay that the pings allow, how many members' numbers are in use, and for each
//               its ping and loss
#ifndef NET_ROOM_PAGES_H
#define NET_ROOM_PAGES_H

#include "net/packet.h"
#include "net/room_view.h"

// Members come first, since tables name them.
enum {
    FIRST_TABLE_PAGE = MAX_MEMBERS,
    LINKS_PAGE = FIRST_TABLE_PAGE + ROOM_MAX_TABLES,
    PAGE_COUNT,
};

void member_page_write(ByteWriter *writer, const RoomMember *member);
void table_page_write(ByteWriter *writer, const TableSummary *table);

typedef struct {
    int32_t ping_ms, loss_percent; // each may be NONE
} LinkQuality;

void links_page_write(ByteWriter *writer, Ticks ping_delay, const LinkQuality *links,
                      int32_t count);

// As they are before the room has told of any.
void pages_clear(RoomView *view);

// Up to the first page that is damaged.
void pages_read(ByteReader *message, RoomView *view);

#endif
