// Who a room and its members are. All cryptography is libsodium's.
#ifndef NET_KEYS_H
#define NET_KEYS_H

#include "base/bytes.h"

enum {
    KEY_SIZE = 32,
    NET_PASSWORD_SIZE = 64, // bytes, with the NUL
};

typedef struct {
    uint8_t bytes[KEY_SIZE];
} SecretKey;

typedef struct {
    uint8_t bytes[KEY_SIZE];
} PublicKey;

typedef struct {
    PublicKey public_key;
    SecretKey secret_key;
} KeyPair;

// Starts as {0}, for no password.
typedef struct {
    bool set;
    SecretKey key;
} PasswordKey;

// Once, before anything else in `net`; it may be called again. False without random numbers.
bool keys_start(void);

SecretKey secret_key_random(void);

// The same seed and purpose always give the same pair, so a journal keeps only the seed.
typedef enum {
    PAIR_OF_ROOM = 1,
    PAIR_OF_MEMBER,
    PAIR_OF_HANDSHAKE,
} PairPurpose;

KeyPair key_pair_from(const SecretKey *seed, PairPurpose purpose);

bool public_keys_equal(const PublicKey *a, const PublicKey *b);

// Slow on purpose: about a tenth of a second, and 64 MB. The room's key is the salt. NULL or an
// empty text gives no password. False when memory runs out.
bool password_key_from(const char *text, const PublicKey *room, PasswordKey *password);

// Zeros after a failure.
void key_read(ByteReader *reader, uint8_t key[KEY_SIZE]);

void password_key_write(ByteWriter *writer, const PasswordKey *password);
PasswordKey password_key_read(ByteReader *reader);

#endif
