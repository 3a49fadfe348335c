// The link between app->online's room and the battles that it deals: it answers the battle's
// BattleRoom. The screen that opens those battles keeps one, which starts as {0}.
#ifndef APP_NETWORK_BATTLE_ROOM_H
#define APP_NETWORK_BATTLE_ROOM_H

#include "app/battle.h"
#include "director.h"

// What a match was when it opened here. By its end the room may have given its table to others.
typedef struct {
    bool are_known;
    int32_t table;
    int32_t members[MAX_SEATS]; // or NONE
    int32_t tournament;         // its number
    int32_t pairing;            // or NONE
    bool is_called_off;         // the tournament was stopped, so it goes on as a friendly match
    int32_t best_of;
    bool has_scoreline;
    Scoreline scoreline; // before this match
} MatchFacts;

typedef struct {
    App *app;
    RoomClient *client;
    const RoomView *view;
    Director *director; // of a big screen; otherwise NULL

    const Runner *runner; // which the battle holds
    SeatSet own_seats;    // in that match
    MatchFacts facts;
    RoomReport report;
    bool has_ended;
    int64_t ended_ms;
    int32_t bound_for;   // the table that the watcher has turned to, or NONE
    bool has_left;       // for the screen under the battle
    uint64_t offer_hash; // of what the offer would start
    int64_t offer_ms;    // since when
    int32_t chat_heard;

    // These outlast a battle.
    bool talking;
    char message[NET_CHAT_SIZE];
    Point pointer; // and when it last moved, which brings out a big screen's one button
    int64_t stirred_ms;
} BattleLink;

// Opens the room's latest match, unless its watcher has already turned away from it.
void battle_link_open(BattleLink *link, App *app);

// The rest is for the link's own files.

// battle_turning.c

void link_turn_to(BattleLink *link, int32_t table);
void link_stay_away(BattleLink *link);

// Whether a later match than the link's has begun at this machine.
bool link_is_overtaken(const BattleLink *link);

// battle_next.c: the report's part for the result screen.
void link_word_result(BattleLink *link);
Message link_word_series(const BattleLink *link); // "Best of 3: Ada leads 1-0"; may be empty

// battle_watch.c
void link_list_watching(void *context, Ui *ui);
void link_list_chat(void *context, Ui *ui, Box box);
bool link_list_exit(BattleLink *link, Ui *ui, int32_t row); // of a big screen; true once taken

#endif
