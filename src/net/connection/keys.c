#include "net/keys.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

static_assert(KEY_SIZE == crypto_kx_SEEDBYTES, "a seed is a key");
static_assert(KEY_SIZE == crypto_kdf_KEYBYTES, "pairs are derived from a key");
static_assert(KEY_SIZE >= crypto_pwhash_SALTBYTES, "a room's key is the salt");

bool keys_start(void) {
    return sodium_init() >= 0;
}

SecretKey secret_key_random(void) {
    SecretKey key = {{0}};
    randombytes_buf(key.bytes, sizeof key.bytes);
    return key;
}

KeyPair key_pair_from(const SecretKey *seed, PairPurpose purpose) {
    SecretKey derived;
    KeyPair pair = {0};
    crypto_kdf_derive_from_key(derived.bytes, KEY_SIZE, purpose, "glyphkey", seed->bytes);
    crypto_kx_seed_keypair(pair.public_key.bytes, pair.secret_key.bytes, derived.bytes);
    return pair;
}

bool public_keys_equal(const PublicKey *a, const PublicKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_SIZE) == 0;
}

bool password_key_from(const char *text, const PublicKey *room, PasswordKey *password) {
    *password = (PasswordKey){.set = text != NULL && text[0] != '\0'};
    return text == NULL || !password->set ||
           crypto_pwhash(password->key.bytes, KEY_SIZE, text, strlen(text), room->bytes,
                         crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                         crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE,
                         crypto_pwhash_ALG_ARGON2ID13) == 0;
}

void key_read(ByteReader *reader, uint8_t key[KEY_SIZE]) {
    static const uint8_t zeros[KEY_SIZE];
    const uint8_t *bytes = read_bytes(reader, KEY_SIZE);
    memcpy(key, bytes != NULL ? bytes : zeros, KEY_SIZE);
}

void password_key_write(ByteWriter *writer, const PasswordKey *password) {
    write_flag(writer, password->set);
    write_bytes(writer, password->key.bytes, KEY_SIZE);
}

PasswordKey password_key_read(ByteReader *reader) {
    PasswordKey password = {.set = read_flag(reader)};
    key_read(reader, password.key.bytes);
    return password;
}
