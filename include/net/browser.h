// Finds the games on the network by asking twice a second. Like a session, it owns no socket.
#ifndef NET_BROWSER_H
#define NET_BROWSER_H

#include "net/session.h"

enum {
    MAX_FOUND_GAMES = 64
};

// Packets hold these numbers.
typedef enum {
    GAME_OPEN, // its seat is free
    GAME_FULL,
    GAME_PLAYING,
} GameState;

typedef struct {
    uint64_t id; // the same through each of a host's addresses
    Address address;
    char name[PLAYER_NAME_SIZE];
    char mode_id[ID_SIZE];
    char mode[TITLE_SIZE];
    GameState state;
    bool locked;
    bool spectators_allowed;
    bool compatible; // if not, joining fails with a message that names both versions
    int32_t ping_ms;
    int64_t seen_us;
} FoundGame;

typedef struct {
    int32_t count;
    FoundGame games[MAX_FOUND_GAMES]; // in the order found; a silent one goes after 3 s

    uint64_t nonce;
    int64_t next_probe_us;
} NetBrowser;

// `nonce` is unguessable.
void browser_start(NetBrowser *browser, uint64_t nonce, int64_t now_us);
void browser_receive(NetBrowser *browser, Address from, const uint8_t *bytes, size_t size,
                     int64_t now_us);

// Forgets silent games, and when it is time sends a probe to IP_BROADCAST at `port`.
void browser_update(NetBrowser *browser, uint16_t port, NetSend *send, void *context,
                    int64_t now_us);

// "open", "full" or "playing".
const char *game_state_name(GameState state);

#endif
