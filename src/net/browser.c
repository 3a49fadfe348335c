#include "net/browser.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

enum {
    PROBE_EVERY_MS = 500,
    FORGET_AFTER_MS = 3000,
    ADDRESS_KEPT_MS = 1200, // a host with two addresses is listed under the first that answered
};

const char *game_state_name(GameState state) {
    static const char *const names[] = {"open", "full", "playing"};
    return names[state];
}

void browser_start(NetBrowser *browser, const Transport *transport, NetAddress like,
                   int64_t now_us) {
    *browser = (NetBrowser){.transport = transport, .like = like, .next_probe_us = now_us};
    randombytes_buf(&browser->nonce, sizeof browser->nonce);
}

void browser_add_port(NetBrowser *browser, uint16_t port) {
    assert(browser->other_port_count < MAX_OTHER_PORTS);
    browser->other_ports[browser->other_port_count++] = port;
}

static bool has_game_at_another_port(const NetBrowser *browser) {
    for (int32_t i = 0; i < browser->count; i++) {
        if (browser->games[i].address.port != browser->like.port) {
            return true;
        }
    }
    return false;
}

bool browser_ask(NetBrowser *browser, int64_t now_us) {
    if (!take_turn(&(NetTime){.now_us = now_us}, &browser->next_probe_us, PROBE_EVERY_MS)) {
        return false;
    }
    Packet packet;
    ByteWriter *writer = greeting_start(&packet, GREETING_PROBE);
    write_u64(writer, browser->nonce);
    write_u32(writer, (uint32_t)now_us);
    greeting_finish(&packet, PROBE_SIZE);
    const Transport *transport = browser->transport;
    transport->send_around(transport->context, browser->like, packet.bytes, writer->size);
    const bool widely = browser->rounds++ % 2 == 0 || has_game_at_another_port(browser);
    for (int32_t i = 0; widely && i < browser->other_port_count; i++) {
        const NetAddress like = {browser->like.machine, browser->other_ports[i]};
        transport->send_around(transport->context, like, packet.bytes, writer->size);
    }
    return true;
}

static bool read_answer(ByteReader *body, FoundGame *found) {
    const uint32_t round_trip_us = (uint32_t)found->seen_us - read_u32(body);
    const Versions versions = versions_read(body);
    found->ping_ms = us_to_ms(round_trip_us);
    found->compatible = versions_match_ours(&versions);
    found->game = announcement_read(body);
    // A later protocol may say more.
    return !body->failed && found->ping_ms < FORGET_AFTER_MS;
}

static void note_game(NetBrowser *browser, const FoundGame *found) {
    for (int32_t i = 0; i < browser->count; i++) {
        FoundGame *known = &browser->games[i];
        const bool same_address = net_addresses_equal(known->address, found->address);
        if (same_address || known->game.id == found->game.id) {
            if (same_address || us_to_ms(found->seen_us - known->seen_us) > ADDRESS_KEPT_MS) {
                *known = *found;
            }
            return;
        }
    }
    if (browser->count < MAX_FOUND_GAMES) {
        browser->games[browser->count++] = *found;
    }
}

void browser_listen(NetBrowser *browser, int64_t now_us) {
    int32_t kept = 0;
    for (int32_t i = 0; i < browser->count; i++) {
        if (us_to_ms(now_us - browser->games[i].seen_us) <= FORGET_AFTER_MS) {
            memmove(&browser->games[kept++], &browser->games[i], sizeof(FoundGame));
        }
    }
    browser->count = kept;
    const Transport *transport = browser->transport;
    NetDatagram datagram;
    for (int32_t i = 0;
         i < MAX_DATAGRAMS_PER_UPDATE && transport->receive(transport->context, &datagram); i++) {
        ByteReader body;
        FoundGame found = {.address = datagram.from, .seen_us = now_us};
        if (greeting_open(&datagram, &body) == GREETING_ANNOUNCE &&
            read_u64(&body) == browser->nonce && read_answer(&body, &found)) {
            note_game(browser, &found);
        }
    }
}
