// The key exchange, in the two packets that follow a CHALLENGE. Each end makes a key pair for this
// handshake alone. A box is XChaCha20-Poly1305 under the exchange of the visitor's pair with the
// room's, so only that room reads a JOIN, and only it can write the VERDICT.
//
//     JOIN      ..., the visitor's key, a box of: its member key, the proof that it holds that key,
//               has password, the proof of the password, has invite, the proof of its secret
//     VERDICT   ..., the listener's key, a box of: u8 verdict, u8 the slot or the seconds to wait,
//               the proof of the invite's secret if the JOIN had it, or else zeros
//
// A proof is BLAKE2b of its sender's new key, keyed by the secret. An invite's secret is first
// hashed with the room's key. The session's keys are BLAKE2b of the exchange of the two new pairs,
// keyed by the boxes' keys.
#ifndef NET_HANDSHAKE_H
#define NET_HANDSHAKE_H

#include "net/connection.h"
#include "net/invite.h"

enum {
    PROOF_SIZE = 16,
    SEALED_ANSWER_SIZE = KEY_SIZE + 2 + PROOF_SIZE + 16, // the last is the box's tag
};

// Packets hold these numbers.
typedef enum {
    VERDICT_WELCOME,
    VERDICT_NEEDS_PASSWORD,
    VERDICT_WRONG_PASSWORD,
    VERDICT_TOO_MANY_GUESSES,
    VERDICT_NEEDS_INVITE,
    VERDICT_WRONG_INVITE,
} Verdict;

typedef struct {
    Verdict verdict;
    uint8_t number; // the slot, or the seconds until the next guess
} JoinAnswer;

typedef struct {
    uint8_t bytes[PROOF_SIZE];
} Proof;

// The visitor's half.
typedef struct {
    KeyPair pair;
    SessionKeys boxes;
    PublicKey member;
    Proof member_proof;
    bool has_password;
    Proof password_proof;
    bool has_invite;
    SecretKey invite;
} SentJoin;

// False for a room's key that is no key.
bool sent_join_make(SentJoin *join, const KeyPair *member, const PublicKey *room,
                    const PasswordKey *password, InviteSecret invite);
void sent_join_write(const SentJoin *join, uint64_t cookie, ByteWriter *writer);

// False unless the room wrote it for this JOIN, and a welcome to an invite shows that the room has
// its secret too. `keys` is set for a welcome.
bool sent_join_read_answer(const SentJoin *join, ByteReader *reader, JoinAnswer *answer,
                           SessionKeys *keys);

// The listener's half.
typedef struct {
    PublicKey visitor;
    SessionKeys boxes;
    PublicKey member; // proven
    bool has_password;
    Proof password_proof;
    bool has_invite;
    bool invited; // it is this room's
    SecretKey invite;
} ReceivedJoin;

bool received_join_read(ReceivedJoin *join, const KeyPair *room, uint64_t cookie,
                        ByteReader *reader);
bool received_join_proves_password(const ReceivedJoin *join, const PasswordKey *password);

// `pair` is new for each JOIN.
bool received_join_keys(const ReceivedJoin *join, const KeyPair *pair, SessionKeys *keys);

typedef struct {
    uint8_t bytes[SEALED_ANSWER_SIZE];
} SealedAnswer;

SealedAnswer received_join_answer(const ReceivedJoin *join, const PublicKey *key,
                                  JoinAnswer answer);

#endif
