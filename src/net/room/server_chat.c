// A room's one chat, and its words to a single member.
#include "base/utf8.h"
#include "server.h"

static void add_line(RoomChat *chat, int32_t seat, const char *name, const char *text) {
    ChatLine *line = &chat->lines[chat->count % NET_CHAT_LINES];
    line->seat = seat;
    utf8_copy_clean(line->name, sizeof line->name, name);
    utf8_copy_clean(line->text, sizeof line->text, text);
    chat->count += chat->count < INCARNATION_STEP - 1 ? 1 : 0;
}

// A line is sent again on a new connection, in case it was lost with the old one.
void chat_hear(RoomServer *room, Member *member, ByteReader *message) {
    const uint32_t serial = read_u32(message);
    char text[NET_CHAT_SIZE];
    read_text(message, text, sizeof text);
    if (!read_whole(message) || text[0] == '\0' ||
        (member->has_said && member->last_said - serial < UNSAID_LINES)) {
        return;
    }
    member->has_said = true;
    member->last_said = serial;
    // With room for the lines that an outage has bunched.
    if (burst_take(&member->chat_paid_us, NET_CHAT_BURST + UNSAID_LINES, room->time.now_us)) {
        add_line(&room->chat, seats_first(chairs_of(member)), member->names[0], text);
    } else {
        chat_refuse(member, "The chat takes one line a second from each player.");
    }
}

void chat_note(RoomServer *room, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message note = message_of_arguments(format, arguments);
    va_end(arguments);
    add_line(&room->chat, NONE, "", note.text);
    room_report(room, "%s", note.text);
}

void chat_send(const RoomServer *room, Member *member) {
    const RoomChat *chat = &room->chat;
    int32_t *next = &member->briefing.next_line;
    if (connection_is_delivered(member->connection)) {
        member->delivered_lines = *next;
    }
    for (*next = max_i32(*next, chat->count - NET_CHAT_LINES); *next < chat->count; ++*next) {
        Packet message;
        ByteWriter *writer = net_message_start(&message, NET_CHAT);
        write_count(writer, room->incarnation * INCARNATION_STEP + *next + 1);
        chat_line_write(writer, &chat->lines[*next % NET_CHAT_LINES]);
        if (!connection_post(member->connection, &message)) {
            return;
        }
    }
}

bool chat_refuse(const Member *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message reason = message_of_arguments(format, arguments);
    va_end(arguments);
    if (member->connection != NULL) {
        Packet message;
        write_text(net_message_start(&message, NET_REFUSAL), reason.text);
        connection_post(member->connection, &message);
    }
    return false;
}
