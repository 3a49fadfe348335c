#include "channel.h"

#include <stdlib.h>
#include <string.h>

static bool hold(HeldMessage *held, const uint8_t *bytes, size_t size) {
    *held = (HeldMessage){.bytes = malloc(size), .size = size, .due_us = INT64_MIN};
    if (held->bytes != NULL) {
        memcpy(held->bytes, bytes, size);
    }
    return held->bytes != NULL;
}

static void let_go(HeldMessage *held) {
    free(held->bytes);
    held->bytes = NULL;
}

void channel_free(Channel *channel) {
    for (int32_t i = 0; i < CHANNEL_WINDOW; i++) {
        let_go(&channel->outgoing[i]);
        let_go(&channel->incoming[i]);
    }
    free(channel->taken);
}

bool channel_post(Channel *channel, const uint8_t *bytes, size_t size) {
    if ((uint16_t)(channel->next - channel->oldest) == CHANNEL_WINDOW ||
        !hold(&channel->outgoing[channel->next % CHANNEL_WINDOW], bytes, size)) {
        return false;
    }
    channel->next++;
    return true;
}

bool channel_take(Channel *channel, ByteReader *message) {
    HeldMessage *held = &channel->incoming[channel->expected % CHANNEL_WINDOW];
    if (held->bytes == NULL) {
        return false;
    }
    free(channel->taken);
    channel->taken = held->bytes;
    *message = reader_over(held->bytes, held->size);
    held->bytes = NULL;
    channel->expected++;
    return true;
}

static bool is_due(const HeldMessage *held, bool large, int64_t now_us) {
    return held->bytes != NULL && (held->size >= LARGE_MESSAGE) == large && held->due_us <= now_us;
}

bool channel_has_due(const Channel *channel, bool large, int64_t now_us) {
    for (uint16_t number = channel->oldest; number != channel->next; number++) {
        if (is_due(&channel->outgoing[number % CHANNEL_WINDOW], large, now_us)) {
            return true;
        }
    }
    return false;
}

void channel_hurry(Channel *channel) {
    for (int32_t i = 0; i < CHANNEL_WINDOW; i++) {
        channel->outgoing[i].due_us = INT64_MIN;
    }
}

void channel_write_segments(Channel *channel, ByteWriter *writer, bool large, size_t room,
                            int64_t now_us, int64_t again_us) {
    const size_t start = writer->size;
    uint8_t count = 0;
    write_u8(writer, 0);
    for (uint16_t number = channel->oldest; number != channel->next; number++) {
        HeldMessage *held = &channel->outgoing[number % CHANNEL_WINDOW];
        if (!is_due(held, large, now_us)) {
            continue;
        }
        if (count > 0 && writer->size - start + held->size > room) {
            break;
        }
        write_u16(writer, number);
        write_varint(writer, (uint32_t)held->size);
        write_bytes(writer, held->bytes, held->size);
        held->due_us = again_us;
        count++;
    }
    writer->bytes[start] = count;
}

void channel_read_segments(Channel *channel, ByteReader *reader) {
    const int32_t count = read_below(reader, CHANNEL_WINDOW + 1);
    for (int32_t i = 0; i < count; i++) {
        const uint16_t number = read_u16(reader);
        const size_t size = (size_t)read_below(reader, MAX_MESSAGE + 1);
        const uint8_t *bytes = read_bytes(reader, size);
        reader->failed |= size == 0;
        HeldMessage *held = &channel->incoming[number % CHANNEL_WINDOW];
        if (!reader->failed && (uint16_t)(number - channel->expected) < CHANNEL_WINDOW &&
            held->bytes == NULL) {
            hold(held, bytes, size);
        }
    }
    channel->owes_ack = true;
}

void channel_write_ack(Channel *channel, ByteWriter *writer) {
    uint32_t held = 0;
    for (uint32_t i = 0; i < CHANNEL_WINDOW; i++) {
        const bool here = channel->incoming[(channel->expected + i) % CHANNEL_WINDOW].bytes != NULL;
        held |= (here ? 1U : 0U) << i;
    }
    write_u16(writer, channel->expected);
    write_u32(writer, held);
    channel->owes_ack = false;
}

void channel_read_ack(Channel *channel, ByteReader *reader) {
    const uint16_t lacking = read_u16(reader);
    const uint32_t held = read_u32(reader);
    if (reader->failed ||
        (uint16_t)(lacking - channel->oldest) > (uint16_t)(channel->next - channel->oldest)) {
        return;
    }
    for (; channel->oldest != lacking; channel->oldest++) {
        let_go(&channel->outgoing[channel->oldest % CHANNEL_WINDOW]);
    }
    // The first is kept even if it is held, so that something asks for the next acknowledgement.
    for (uint32_t i = 1; i < (uint16_t)(channel->next - lacking); i++) {
        if ((held >> i & 1U) != 0) {
            let_go(&channel->outgoing[(lacking + i) % CHANNEL_WINDOW]);
        }
    }
}
