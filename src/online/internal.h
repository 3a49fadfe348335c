// What the files of an Online share.
#ifndef ONLINE_INTERNAL_H
#define ONLINE_INTERNAL_H

#include "journal_file.h"
#include "net/desk.h"
#include "online/invite.h"
#include "router/router.h"
#include "runner/at_table.h"

struct Online {
    const Content *content;
    Profile *profile;
    const int64_t *clock_ms;
    UdpTransport udp;
    JournalFiles journals;
    Station station;

    bool has_player;
    SeatPlayer player;
    bool has_seed;
    uint64_t seed;

    // Until the host's name has been looked up.
    JoinTarget target;
    Lookup *lookup;
    char password[NET_PASSWORD_SIZE];

    const char *typed_deck; // until the room's rules have read it
    Error deck_fault;

    DeskClient *desk; // until a server has named the room
    bool quick;
    int64_t paired_us;

    bool invites; // from the start
    InviteStatus invite;
    FILE *invite_out;
    Router *router;  // NULL until it is asked
    Address outside; // in the code

    Runner *runner;  // of the latest match that has begun
    Runner *opening; // of one that has been lent and has not
    int32_t match_count;
    bool desync_noted;
    OsPath desync;

    // The numbers of the latest that this member had a part in, whose end it has dealt with, and
    // that was over before it came.
    int32_t tournament_joined, tournament_kept, tournament_missed;
    bool takes_part; // it has rejoined, or been called to a pairing
};

// online.c
int64_t online_now_us(const Online *online);

// update.c
void online_connect(Online *online); // once the target's address is known

// matches.c

// A MatchLender's `open`.
Match *online_open_match(void *context, const uint8_t *header, size_t size, SeatSet seats,
                         const char *note, Error *error);

// Hands the station's news to the runner.
void online_follow_station(Online *online);
void online_release_runner(Online *online);

// party_records.c

// RoomServices.finished.
void online_keep_match(void *context, const Match *match);

// Notes a part in a tournament, and keeps its final standings.
void online_follow_tournament(Online *online);

// typed_deck.c
void online_type_deck(Online *online, const char *text, int32_t mode);
void online_follow_typed_deck(Online *online);

// on_server.c
void online_follow_server(Online *online);

// invite.c
void online_follow_router(Online *online);
void online_give_invite(Online *online, const Invite *invite);
Message online_explain_silent_invite(NetAddress address);

#endif
