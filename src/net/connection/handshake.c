#include "handshake.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

enum {
    NONCE_SIZE = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    TAG_SIZE = crypto_aead_xchacha20poly1305_ietf_ABYTES,
    JOIN_BOX_SIZE = KEY_SIZE + PROOF_SIZE + 2 * (1 + PROOF_SIZE),
    ANSWER_SIZE = 2 + PROOF_SIZE,
};

static_assert(SEALED_ANSWER_SIZE == KEY_SIZE + ANSWER_SIZE + TAG_SIZE, "a key and a box");

static bool exchange_as_visitor(const KeyPair *own, const PublicKey *other, SessionKeys *keys) {
    return crypto_kx_client_session_keys(keys->receiving.bytes, keys->sending.bytes,
                                         own->public_key.bytes, own->secret_key.bytes,
                                         other->bytes) == 0;
}

static bool exchange_as_listener(const KeyPair *own, const PublicKey *other, SessionKeys *keys) {
    return crypto_kx_server_session_keys(keys->receiving.bytes, keys->sending.bytes,
                                         own->public_key.bytes, own->secret_key.bytes,
                                         other->bytes) == 0;
}

static Proof prove(const SecretKey *secret, const PublicKey *visitor) {
    Proof proof = {{0}};
    crypto_generichash(proof.bytes, PROOF_SIZE, visitor->bytes, KEY_SIZE, secret->bytes, KEY_SIZE);
    return proof;
}

static bool is_proven(const Proof *proof, const SecretKey *secret, const PublicKey *visitor) {
    const Proof right = prove(secret, visitor);
    return sodium_memcmp(proof->bytes, right.bytes, PROOF_SIZE) == 0;
}

static Proof proof_read(ByteReader *reader) {
    Proof proof;
    memcpy(proof.bytes, read_bytes(reader, PROOF_SIZE), PROOF_SIZE);
    return proof;
}

// With the room's key, so that a proof which one room is shown is of no use at another.
static SecretKey invite_key(InviteSecret secret, const PublicKey *room) {
    uint8_t bytes[sizeof secret.bits];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    write_u64(&writer, secret.bits);
    SecretKey key = {{0}};
    crypto_generichash(key.bytes, KEY_SIZE, bytes, sizeof bytes, room->bytes, KEY_SIZE);
    return key;
}

static void derive_session(const SessionKeys *fresh, const SessionKeys *boxes, SessionKeys *keys) {
    crypto_generichash(keys->receiving.bytes, KEY_SIZE, fresh->receiving.bytes, KEY_SIZE,
                       boxes->receiving.bytes, KEY_SIZE);
    crypto_generichash(keys->sending.bytes, KEY_SIZE, fresh->sending.bytes, KEY_SIZE,
                       boxes->sending.bytes, KEY_SIZE);
}

// A JOIN's box never changes, and an answer's comes with a new key each time that it does.
static void write_box(ByteWriter *writer, const uint8_t *plain, size_t size, const PublicKey *key,
                      const uint8_t nonce[NONCE_SIZE], const SessionKeys *boxes) {
    uint8_t box[JOIN_BOX_SIZE + TAG_SIZE];
    crypto_aead_xchacha20poly1305_ietf_encrypt(box, NULL, plain, size, key->bytes, KEY_SIZE, NULL,
                                               nonce, boxes->sending.bytes);
    write_bytes(writer, key->bytes, KEY_SIZE);
    write_bytes(writer, box, size + TAG_SIZE);
}

static bool read_box(ByteReader *reader, uint8_t *plain, size_t size, const PublicKey *key,
                     const uint8_t nonce[NONCE_SIZE], const SessionKeys *boxes) {
    const uint8_t *box = read_bytes(reader, size + TAG_SIZE);
    return read_whole(reader) && crypto_aead_xchacha20poly1305_ietf_decrypt(
                                     plain, NULL, NULL, box, size + TAG_SIZE, key->bytes, KEY_SIZE,
                                     nonce, boxes->receiving.bytes) == 0;
}

// So a JOIN that was overheard is of no use with another address's cookie.
static void nonce_from_cookie(uint64_t cookie, uint8_t nonce[NONCE_SIZE]) {
    memset(nonce, 0, NONCE_SIZE);
    ByteWriter writer = writer_over(nonce, NONCE_SIZE);
    write_u64(&writer, cookie);
}

bool sent_join_make(SentJoin *join, const KeyPair *member, const PublicKey *room,
                    const PasswordKey *password, InviteSecret invite) {
    const SecretKey seed = secret_key_random();
    *join = (SentJoin){.pair = key_pair_from(&seed, PAIR_OF_HANDSHAKE),
                       .member = member->public_key,
                       .has_password = password->set,
                       .has_invite = invite.bits != 0,
                       .invite = invite_key(invite, room)};
    SessionKeys of_member;
    if (!exchange_as_visitor(&join->pair, room, &join->boxes) ||
        !exchange_as_visitor(member, room, &of_member)) {
        return false;
    }
    join->member_proof = prove(&of_member.sending, &join->pair.public_key);
    join->password_proof = prove(&password->key, &join->pair.public_key);
    return true;
}

void sent_join_write(const SentJoin *join, uint64_t cookie, ByteWriter *writer) {
    uint8_t plain[JOIN_BOX_SIZE];
    ByteWriter inside = writer_over(plain, sizeof plain);
    write_bytes(&inside, join->member.bytes, KEY_SIZE);
    write_bytes(&inside, join->member_proof.bytes, PROOF_SIZE);
    write_flag(&inside, join->has_password);
    write_bytes(&inside, join->password_proof.bytes, PROOF_SIZE);
    const Proof invite_proof = prove(&join->invite, &join->pair.public_key);
    write_flag(&inside, join->has_invite);
    write_bytes(&inside, invite_proof.bytes, PROOF_SIZE);
    uint8_t nonce[NONCE_SIZE];
    nonce_from_cookie(cookie, nonce);
    write_box(writer, plain, sizeof plain, &join->pair.public_key, nonce, &join->boxes);
}

bool sent_join_read_answer(const SentJoin *join, ByteReader *reader, JoinAnswer *answer,
                           SessionKeys *keys) {
    PublicKey key;
    uint8_t plain[ANSWER_SIZE];
    key_read(reader, key.bytes);
    if (!read_box(reader, plain, sizeof plain, &key, key.bytes, &join->boxes) ||
        plain[0] > VERDICT_WRONG_INVITE) {
        return false;
    }
    *answer = (JoinAnswer){(Verdict)plain[0], plain[1]};
    if (answer->verdict != VERDICT_WELCOME) {
        return true;
    }
    Proof proof;
    memcpy(proof.bytes, plain + 2, PROOF_SIZE);
    // Its own proof, sent back under its own key, would show nothing.
    if (join->has_invite && (!is_proven(&proof, &join->invite, &key) ||
                             public_keys_equal(&key, &join->pair.public_key))) {
        return false;
    }
    SessionKeys fresh;
    if (answer->number >= MAX_CONNECTIONS || !exchange_as_visitor(&join->pair, &key, &fresh)) {
        return false;
    }
    derive_session(&fresh, &join->boxes, keys);
    return true;
}

bool received_join_read(ReceivedJoin *join, const KeyPair *room, uint64_t cookie,
                        ByteReader *reader) {
    uint8_t plain[JOIN_BOX_SIZE];
    uint8_t nonce[NONCE_SIZE];
    nonce_from_cookie(cookie, nonce);
    key_read(reader, join->visitor.bytes);
    if (!exchange_as_listener(room, &join->visitor, &join->boxes) ||
        !read_box(reader, plain, sizeof plain, &join->visitor, nonce, &join->boxes)) {
        return false;
    }
    ByteReader inside = reader_over(plain, sizeof plain);
    key_read(&inside, join->member.bytes);
    const Proof member_proof = proof_read(&inside);
    join->has_password = read_u8(&inside) != 0;
    join->password_proof = proof_read(&inside);
    join->has_invite = read_u8(&inside) != 0;
    const Proof invite_proof = proof_read(&inside);
    join->invite = invite_key(invite_secret_of(room), &room->public_key);
    join->invited = is_proven(&invite_proof, &join->invite, &join->visitor);
    SessionKeys of_member;
    return exchange_as_listener(room, &join->member, &of_member) &&
           is_proven(&member_proof, &of_member.receiving, &join->visitor);
}

bool received_join_proves_password(const ReceivedJoin *join, const PasswordKey *password) {
    return is_proven(&join->password_proof, &password->key, &join->visitor);
}

bool received_join_keys(const ReceivedJoin *join, const KeyPair *pair, SessionKeys *keys) {
    SessionKeys fresh;
    if (!exchange_as_listener(pair, &join->visitor, &fresh)) {
        return false;
    }
    derive_session(&fresh, &join->boxes, keys);
    return true;
}

SealedAnswer received_join_answer(const ReceivedJoin *join, const PublicKey *key,
                                  JoinAnswer answer) {
    uint8_t plain[ANSWER_SIZE] = {(uint8_t)answer.verdict, answer.number};
    // Anyone else could try every secret against it at leisure.
    if (join->invited) {
        const Proof proof = prove(&join->invite, key);
        memcpy(plain + 2, proof.bytes, PROOF_SIZE);
    }
    SealedAnswer sealed = {{0}};
    ByteWriter writer = writer_over(sealed.bytes, sizeof sealed.bytes);
    write_box(&writer, plain, sizeof plain, key, key->bytes, &join->boxes);
    return sealed;
}
