// Finds the games on the network by asking twice a second.
#ifndef NET_BROWSER_H
#define NET_BROWSER_H

#include "net/greeting.h"
#include "net/timing.h"

enum {
    MAX_FOUND_GAMES = 64,
    MAX_OTHER_PORTS = 16,
};

typedef struct {
    NetAddress address;
    Announcement game;
    bool compatible; // if not, joining fails with a message that names both versions
    int32_t ping_ms;
    int64_t seen_us;
} FoundGame;

typedef struct {
    int32_t count;
    FoundGame games[MAX_FOUND_GAMES]; // in the order found; a silent one goes after 3 s

    const Transport *transport;
    NetAddress like;
    int32_t other_port_count;
    uint16_t other_ports[MAX_OTHER_PORTS];
    uint64_t nonce;
    uint32_t rounds;
    int64_t next_probe_us;
} NetBrowser;

// Looks for hosts at the port of `like`. `transport` must outlive the browser.
void browser_start(NetBrowser *browser, const Transport *transport, NetAddress like,
                   int64_t now_us);

// And at this port, only every second time until a game is found away from the first.
void browser_add_port(NetBrowser *browser, uint16_t port);

// Asks around when it is time, and then returns true.
bool browser_ask(NetBrowser *browser, int64_t now_us);

// Reads the answers, and forgets silent games.
void browser_listen(NetBrowser *browser, int64_t now_us);

// "open", "full" or "playing".
const char *game_state_name(GameState state);

#endif
