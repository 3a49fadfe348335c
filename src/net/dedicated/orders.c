// What the desk does for a visitor: lists the public rooms, or opens one.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/rules_text.h"
#include "dedicated.h"

enum {
    // Sound rules have about 700 at most. The parser would take 50 ms over the thousands that fit.
    MOST_SECTIONS = 1024
};

static void list_room(const HostedRoom *hosted, const RoomSummary *summary, ListedRoom *listed) {
    const RoomSettings *settings = summary->settings;
    *listed = (ListedRoom){
        .room = hosted->tenant.number,
        .secret = hosted->card.secret,
        .players = summary->players,
        .matches = summary->matches,
        .has_space = summary->has_space,
        .locked = settings->locked,
        .spectators_allowed = settings->spectators_allowed,
        .party = settings->party,
        .custom_rules = settings->rules_hash != hosted->tenant.server->desk.rules_hash,
        .mods = settings->mods,
    };
    utf8_copy_clean(listed->owner, sizeof listed->owner, summary->owner_name);
    utf8_copy_clean(listed->mode, sizeof listed->mode, settings->mode);
}

static void list_rooms(const Dedicated *server, bool with_space, DeskListing *listing) {
    for (int32_t i = 0; i < server->room_count && listing->room_count < DESK_LISTED_ROOMS; i++) {
        const HostedRoom *hosted = server->rooms[i];
        if (hosted->card.listed && hosted->programs > 0) {
            const RoomSummary summary = room_server_summary(hosted->room);
            if (summary.has_space == with_space) {
                list_room(hosted, &summary, &listing->rooms[listing->room_count++]);
            }
        }
    }
}

static void send_listing(Desk *desk, Visit *visit) {
    const Dedicated *server = desk->tenant.server;
    const Rules *rules = server->options.rules;
    DeskListing listing = {.players = dedicated_census(server).programs,
                           .mode_count = rules->mode_count};
    for (int32_t i = 0; i < rules->mode_count; i++) {
        memcpy(listing.modes[i].id, rules->modes[i].id, ID_SIZE);
        memcpy(listing.modes[i].name, rules->modes[i].name, TITLE_SIZE);
        listing.modes[i].waiting = quick_waiting(desk, i);
    }
    list_rooms(server, true, &listing);
    list_rooms(server, false, &listing);
    listing_send(&visit->letters, &listing);
    visit->stage = VISIT_SERVED;
    visit->since_us = desk->time.now_us;
}

static bool suits_rules(const RoomOptions *room) {
    if (room->mode >= room->rules->mode_count) {
        return false;
    }
    const Mode *mode = &room->rules->modes[room->mode];
    return mode_has_arena(mode, room->arena) && (room->party || room->players <= mode->seats);
}

static bool has_few_sections(const uint8_t *text, size_t size, Error *error) {
    int32_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += text[i] == '[' ? 1 : 0;
    }
    return count <= MOST_SECTIONS ||
           error_set(error, "they have more than %d sections", MOST_SECTIONS);
}

// `*own` is for the caller to free.
static const Rules *read_rules(const Desk *desk, ByteReader *letter, Rules **own, Error *error) {
    const size_t size = reader_left(letter);
    if (size == 0) {
        return desk->tenant.server->options.rules;
    }
    Error cause = {"the server is out of memory"};
    const uint8_t *text = read_bytes(letter, size);
    if (size > DESK_MAX_RULES) {
        error_set(error, "This server accepts %d KB of rules.", DESK_MAX_RULES / 1024);
        return NULL;
    }
    *own = malloc(sizeof **own);
    if (*own == NULL || !has_few_sections(text, size, &cause) ||
        !rules_from_text(text, size, *own, &cause) || !rules_limit_work(*own, &cause)) {
        error_set(error, "The server cannot play by these rules: %s.", cause.message);
        return NULL;
    }
    return *own;
}

static const HostedRoom *find_by_key(const Dedicated *server, const PublicKey *key) {
    for (int32_t i = 0; i < server->room_count; i++) {
        if (public_keys_equal(&server->rooms[i]->card.key, key)) {
            return server->rooms[i];
        }
    }
    return NULL;
}

static const HostedRoom *open_room(Desk *desk, const Visit *visit, const DeskOrder *order,
                                   ByteReader *letter, Error *error) {
    Dedicated *server = desk->tenant.server;
    const SecretKey seed = visit_room_seed(desk, visit);
    const RoomCard card = {.listed = order->listed,
                           .has_seed = order->has_seed,
                           .seed = order->seed,
                           .opener_count = 1,
                           .openers = {visit->ip}};
    const PublicKey key = key_pair_from(&seed, PAIR_OF_ROOM).public_key;
    const HostedRoom *earlier = find_by_key(server, &key);
    if (earlier != NULL || !rooms_allow(server, visit->ip, error)) {
        return earlier;
    }
    Rules *own = NULL;
    RoomOptions room = order->room;
    room.rules = read_rules(desk, letter, &own, error);
    room.dedicated = true;
    room.owner = &visit->member;
    room.seed = &seed;
    HostedRoom *hosted = NULL;
    if (room.rules != NULL &&
        (suits_rules(&room) || error_set(error, "The room's settings do not fit its rules."))) {
        hosted = rooms_open(server, &room, &card, error);
    }
    if (hosted != NULL) {
        tenant_log(&hosted->tenant, "Opened from %s: a %s %s, by %s rules, for %s.",
                   ip_text(visit->ip).text, card.listed ? "public" : "private",
                   room.party ? "party" : "room", own != NULL ? "its own" : "the server's",
                   room.rules->modes[room.mode].id);
    }
    free(own);
    return hosted;
}

void orders_take(Desk *desk, Visit *visit, ByteReader *letter) {
    DeskOrder order;
    PasswordKey password;
    if (!order_read(letter, &order, &password)) {
        visit_refuse(desk, visit, "The server cannot read that request.");
    } else if (order.kind == ORDER_LIST) {
        send_listing(desk, visit);
    } else if (visit->ticket.room != 0) {
        visit_give_ticket(desk, visit, visit->ticket); // it was lost with a connection
    } else if (order.kind == ORDER_QUICK) {
        quick_join(desk, visit, order.mode_id);
    } else {
        Error error;
        order.room.password_key = &password;
        const HostedRoom *hosted = open_room(desk, visit, &order, letter, &error);
        if (hosted != NULL) {
            visit_give_ticket(desk, visit, hosted_room_ticket(hosted));
        } else {
            visit_refuse(desk, visit, error.message);
        }
    }
}
