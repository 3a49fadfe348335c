#include "handshake.h"

#include <string.h>

#include "base/version.h"

Versions versions_ours(void) {
    return (Versions){NET_PROTOCOL_VERSION, SIM_ENGINE_VERSION, GAME_VERSION};
}

void versions_write(ByteWriter *writer, const Versions *versions) {
    write_u16(writer, versions->protocol);
    write_u16(writer, versions->engine);
    write_text(writer, versions->game);
}

Versions versions_read(ByteReader *reader) {
    Versions versions = {0};
    versions.protocol = read_u16(reader);
    versions.engine = read_u16(reader);
    read_text(reader, versions.game, sizeof versions.game);
    return versions;
}

bool versions_match_ours(const Versions *theirs) {
    return theirs->protocol == NET_PROTOCOL_VERSION && theirs->engine == SIM_ENGINE_VERSION;
}

void versions_explain(const char *who, const Versions *theirs, Error *message) {
    error_set(message,
              "%s has version %s (protocol %d, engine %d); you have %s (protocol %d, engine %d).",
              who, theirs->game, theirs->protocol, theirs->engine, GAME_VERSION,
              NET_PROTOCOL_VERSION, SIM_ENGINE_VERSION);
}

Password password_from(const char *text) {
    if (text == NULL || text[0] == '\0') {
        return (Password){0};
    }
    const uint64_t low = siphash(PUBLIC_KEY, text, strlen(text));
    return (Password){true, {low, siphash((Key){low, 0}, text, strlen(text))}};
}

uint64_t password_proof(const Password *password, uint64_t cookie) {
    return siphash_of(password->key, cookie, 0, 0);
}
