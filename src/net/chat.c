// Chat between the two players, carried at the end of the lobby's packets:
//
//     u32 the last line received, u32 this line's number or 0, its text
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

void chat_reset(NetSession *session) {
    // A new life's numbers must differ from those that the other side has seen.
    session->chat = (Chat){.number = (uint32_t)session->self.life << 16U | 1U};
}

static void add_line(NetStatus *status, int32_t seat, const char *text) {
    NetChatLine *line = &status->chat[status->chat_count % NET_CHAT_LINES];
    line->seat = seat;
    utf8_copy_clean(line->text, sizeof line->text, text);
    status->chat_count += status->chat_count < INT32_MAX ? 1 : 0;
}

void chat_note(NetSession *session, const char *format, ...) {
    char text[2 * NET_CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_line(&session->status, NONE, text);
}

// Lines are shown under their seat's name, which is about to be someone else's.
void chat_sign_guest_lines(NetSession *session) {
    NetStatus *status = &session->status;
    for (int32_t i = 0; i < min_i32(status->chat_count, NET_CHAT_LINES); i++) {
        NetChatLine *line = &status->chat[i];
        if (line->seat == 1) {
            Error signed_line;
            error_set(&signed_line, "%s: %s", status->players[1].name, line->text);
            utf8_copy_clean(line->text, sizeof line->text, signed_line.message);
            line->seat = NONE;
        }
    }
}

bool net_say(NetSession *session, const char *text) {
    Chat *chat = &session->chat;
    if (!session_is_player(session) || !session_in_lobby(session) || text[0] == '\0' ||
        chat->waiting == CHAT_OUTBOX) {
        return false;
    }
    add_line(&session->status, session->status.seat, text);
    if (session->other.present) {
        utf8_copy_clean(chat->outbox[chat->waiting++], NET_CHAT_SIZE, text);
        lobby_hurry(session);
    }
    return true;
}

ChatPart chat_outgoing(const NetSession *session) {
    const Chat *chat = &session->chat;
    ChatPart part = {.ack = chat->received};
    if (chat->waiting > 0) {
        part.number = chat->number;
        memcpy(part.text, chat->outbox[0], sizeof part.text);
    }
    return part;
}

void chat_write(ByteWriter *writer, const ChatPart *part) {
    write_u32(writer, part->ack);
    write_u32(writer, part->number);
    write_text(writer, part->text);
}

ChatPart chat_read(ByteReader *reader) {
    ChatPart part = {0};
    part.ack = read_u32(reader);
    part.number = read_u32(reader);
    read_text(reader, part.text, sizeof part.text);
    return part;
}

void chat_receive(NetSession *session, const ChatPart *part) {
    Chat *chat = &session->chat;
    if (chat->waiting > 0 && part->ack == chat->number) {
        chat->waiting--;
        chat->number++;
        memmove(chat->outbox[0], chat->outbox[1], (size_t)chat->waiting * NET_CHAT_SIZE);
        lobby_hurry(session);
    }
    if (part->number != 0 && part->number != chat->received) {
        chat->received = part->number;
        add_line(&session->status, session_other_seat(session), part->text);
        lobby_hurry(session);
    }
}
