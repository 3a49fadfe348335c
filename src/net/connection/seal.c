#include "seal.h"

#include <assert.h>
#include <sodium.h>

enum {
    HEAD_SIZE = 3,
    NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES,
    SEEN_BITS = 64,
};

static_assert(SEAL_OVERHEAD == HEAD_SIZE + crypto_aead_chacha20poly1305_ietf_ABYTES, "the tag");

static void make_nonce(uint64_t counter, uint8_t nonce[NONCE_SIZE]) {
    ByteWriter writer = writer_over(nonce, NONCE_SIZE);
    write_u64(&writer, counter);
    write_u32(&writer, 0);
}

size_t seal_close(Seal *seal, const ByteWriter *body, uint8_t packet[NET_MAX_PACKET]) {
    assert(!body->failed && body->size <= MAX_SEALED_BODY);
    uint8_t nonce[NONCE_SIZE];
    make_nonce(++seal->sent, nonce);
    ByteWriter head = writer_over(packet, HEAD_SIZE);
    write_u8(&head, (uint8_t)(SEALED_BIT | seal->slot));
    write_u16(&head, (uint16_t)seal->sent);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet + HEAD_SIZE, NULL, body->bytes, body->size,
                                              packet, HEAD_SIZE, NULL, nonce,
                                              seal->keys.sending.bytes);
    return body->size + SEAL_OVERHEAD;
}

Opened seal_open(Seal *seal, const uint8_t *packet, size_t size, uint8_t body[MAX_SEALED_BODY]) {
    if (size <= SEAL_OVERHEAD || size > NET_MAX_PACKET) {
        return OPENED_NOTHING;
    }
    ByteReader head = reader_over(packet + 1, HEAD_SIZE - 1);
    const uint16_t low = read_u16(&head);
    const uint16_t behind = (uint16_t)(seal->newest - low);
    const uint16_t ahead = (uint16_t)(low - seal->newest);
    const bool late = behind < SEEN_BITS;
    if (late && (seal->seen >> behind & 1U) != 0) {
        return OPENED_NOTHING;
    }
    const uint64_t counter = late ? seal->newest - behind : seal->newest + ahead;
    uint8_t nonce[NONCE_SIZE];
    make_nonce(counter, nonce);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(body, NULL, NULL, packet + HEAD_SIZE,
                                                  size - HEAD_SIZE, packet, HEAD_SIZE, nonce,
                                                  seal->keys.receiving.bytes) != 0) {
        return OPENED_NOTHING;
    }
    if (late) {
        seal->seen |= UINT64_C(1) << behind;
        return OPENED_LATE;
    }
    seal->seen = (ahead < SEEN_BITS ? seal->seen << ahead : 0) | 1U;
    seal->newest = counter;
    return OPENED_NEWEST;
}
