#include "inbox.h"

#include <string.h>

#include "net/dedicated.h"

typedef struct {
    NetAddress from;
    size_t size;
    int64_t came_us;
} Envelope;

void inbox_put(Inbox *inbox, const NetDatagram *datagram, int64_t now_us) {
    Text *bytes = &inbox->bytes;
    if (bytes->failed) {
        inbox_free(inbox);
    }
    if (inbox->taken > 0) {
        memmove(bytes->bytes, bytes->bytes + inbox->taken, bytes->size - inbox->taken);
        text_cut(bytes, bytes->size - inbox->taken);
        inbox->taken = 0;
    }
    const Envelope envelope = {datagram->from, datagram->size, now_us - datagram->waited_us};
    if (datagram->size > 0 && bytes->size + sizeof envelope + datagram->size <= INBOX_BYTES) {
        text_add_bytes(bytes, (const char *)&envelope, sizeof envelope);
        text_add_bytes(bytes, (const char *)datagram->bytes, datagram->size);
    }
}

bool inbox_take(Inbox *inbox, NetDatagram *datagram, int64_t now_us) {
    if (inbox_is_empty(inbox)) {
        return false;
    }
    const uint8_t *next = (const uint8_t *)inbox->bytes.bytes + inbox->taken;
    Envelope envelope;
    memcpy(&envelope, next, sizeof envelope);
    inbox->taken += sizeof envelope + envelope.size;
    *datagram = (NetDatagram){envelope.from, next + sizeof envelope, envelope.size,
                              (int32_t)min_i64(now_us - envelope.came_us, US_PER_SECOND)};
    return true;
}

bool inbox_is_empty(const Inbox *inbox) {
    return inbox->bytes.failed || inbox->taken == inbox->bytes.size;
}

void inbox_free(Inbox *inbox) {
    text_free(&inbox->bytes);
    *inbox = (Inbox){0};
}
