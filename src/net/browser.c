#include "net/browser.h"

#include <string.h>

#include "handshake.h"

enum {
    PROBE_EVERY_MS = 500,
    FORGET_AFTER_MS = 3000,
    ADDRESS_KEPT_MS = 1200, // a host with two addresses is listed under the first that answered
};

const char *game_state_name(GameState state) {
    static const char *const names[] = {"open", "full", "playing"};
    return names[state];
}

void browser_start(NetBrowser *browser, uint64_t nonce, int64_t now_us) {
    *browser = (NetBrowser){.nonce = nonce, .next_probe_us = now_us};
}

static bool read_announcement(ByteReader *body, int64_t now_us, FoundGame *game) {
    const uint32_t round_trip_us = (uint32_t)now_us - read_u32(body);
    const Versions versions = versions_read(body);
    game->ping_ms = us_to_ms(round_trip_us);
    game->compatible = versions_match_ours(&versions);
    game->id = read_u64(body);
    game->state = (GameState)read_below(body, GAME_PLAYING + 1);
    game->locked = read_flag(body);
    game->spectators_allowed = read_flag(body);
    read_text(body, game->name, sizeof game->name);
    read_text(body, game->mode_id, sizeof game->mode_id);
    read_text(body, game->mode, sizeof game->mode);
    // A later protocol may say more.
    return !body->failed && game->ping_ms < FORGET_AFTER_MS;
}

void browser_receive(NetBrowser *browser, Address from, const uint8_t *bytes, size_t size,
                     int64_t now_us) {
    ByteReader body;
    FoundGame game = {.address = from, .seen_us = now_us};
    if (!packet_open(bytes, size, PUBLIC_KEY, &body) || bytes[0] != PACKET_ANNOUNCE ||
        read_u64(&body) != browser->nonce || !read_announcement(&body, now_us, &game)) {
        return;
    }
    for (int32_t i = 0; i < browser->count; i++) {
        FoundGame *known = &browser->games[i];
        const bool same_address = addresses_equal(known->address, from);
        if (same_address || known->id == game.id) {
            if (same_address || us_to_ms(now_us - known->seen_us) > ADDRESS_KEPT_MS) {
                *known = game;
            }
            return;
        }
    }
    if (browser->count < MAX_FOUND_GAMES) {
        browser->games[browser->count++] = game;
    }
}

void browser_update(NetBrowser *browser, uint16_t port, NetSend *send, void *context,
                    int64_t now_us) {
    int32_t kept = 0;
    for (int32_t i = 0; i < browser->count; i++) {
        if (us_to_ms(now_us - browser->games[i].seen_us) <= FORGET_AFTER_MS) {
            memmove(&browser->games[kept++], &browser->games[i], sizeof(FoundGame));
        }
    }
    browser->count = kept;
    if (now_us < browser->next_probe_us) {
        return;
    }
    browser->next_probe_us = now_us + ms_to_us(PROBE_EVERY_MS);
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_PROBE);
    write_u64(writer, browser->nonce);
    write_u32(writer, (uint32_t)now_us);
    packet_pad(&packet, PROBE_SIZE);
    const size_t size = packet_seal(&packet, PUBLIC_KEY);
    send(context, (Address){IP_BROADCAST, port}, packet.bytes, size);
}
