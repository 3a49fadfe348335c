// Noting that a room has changed: for its members, its journal and the program around it.
#include "server.h"

void room_note_change(RoomServer *room) {
    room->news.stale = true;
    room->journal.stale = true;
}

void room_revise(RoomServer *room, RoomTable *table) {
    room->revision =
        room->incarnation * INCARNATION_STEP + room->revision % (INCARNATION_STEP - 1) + 1;
    table->revision = room->revision;
    room_note_change(room);
}

void room_report(const RoomServer *room, const char *format, ...) {
    if (room->services.event != NULL) {
        va_list arguments;
        va_start(arguments, format);
        room->services.event(room->services.context, message_of_arguments(format, arguments).text);
        va_end(arguments);
    }
}
