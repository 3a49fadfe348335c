#include "letters.h"

#include "net/message.h"

enum {
    PIECE_BYTES = 1000
};

void letters_free(Letters *letters) {
    text_free(&letters->outgoing);
    text_free(&letters->incoming);
    *letters = (Letters){0};
}

bool letters_are_posted(const Letters *letters) {
    return letters->outgoing.size == 0;
}

static void queue_piece(Letters *letters, const void *bytes, size_t size, bool last) {
    Packet piece;
    ByteWriter *writer = packet_start(&piece);
    write_u16(writer, (uint16_t)(size + 2));
    write_u8(writer, NET_LETTER);
    write_flag(writer, last);
    write_bytes(writer, bytes, size);
    text_add_bytes(&letters->outgoing, (const char *)piece.bytes, writer->size);
}

void letters_send(Letters *letters, const Packet *letter) {
    queue_piece(letters, letter->bytes, letter->writer.size, true);
}

void letters_add(Letters *letters, const Packet *part) {
    queue_piece(letters, part->bytes, part->writer.size, false);
}

void letters_end(Letters *letters, const char *bytes, size_t size) {
    for (; size > PIECE_BYTES; size -= PIECE_BYTES, bytes += PIECE_BYTES) {
        queue_piece(letters, bytes, PIECE_BYTES, false);
    }
    queue_piece(letters, bytes, size, true);
}

static void post_pieces(Letters *letters, Connection *connection) {
    Text *outgoing = &letters->outgoing;
    while (letters->posted < outgoing->size) {
        ByteReader queue = reader_over((const uint8_t *)outgoing->bytes + letters->posted,
                                       outgoing->size - letters->posted);
        const size_t size = read_u16(&queue);
        Packet piece;
        write_bytes(packet_start(&piece), read_bytes(&queue, size), size);
        if (!connection_post(connection, &piece)) {
            return;
        }
        letters->posted += queue.offset;
    }
    letters->posted = 0;
    text_cut(outgoing, 0);
}

void letters_flush(Letters *letters, Connection *connection, const NetTime *time) {
    post_pieces(letters, connection);
    if (connection_is_due(connection, URGENCY_IDLE, time)) {
        connection_flush(connection, (Payload){0}, time);
    }
}

void letters_flush_last(Letters *letters, Connection *connection, const NetTime *time) {
    post_pieces(letters, connection);
    connection_flush_last(connection, time);
}

LetterNews letters_take(Letters *letters, Connection *connection, size_t limit,
                        ByteReader *letter) {
    Text *incoming = &letters->incoming;
    if (letters->whole) {
        letters->whole = false;
        text_cut(incoming, 0);
    }
    ByteReader piece;
    while (!letters->whole && connection_take(connection, &piece)) {
        const bool is_letter = read_u8(&piece) == NET_LETTER;
        letters->whole = read_flag(&piece);
        const size_t size = reader_left(&piece);
        if (!is_letter || piece.failed) {
            return LETTER_FOREIGN;
        }
        if (incoming->size + size > limit || incoming->failed) {
            return LETTER_TOO_LARGE;
        }
        text_add_bytes(incoming, (const char *)read_bytes(&piece, size), size);
    }
    *letter = reader_over((const uint8_t *)text_string(incoming), incoming->size);
    return letters->whole ? LETTER_WHOLE : LETTER_NONE;
}
