// A watcher's way from the link's match to another, or to none.
#include "battle_room.h"

bool link_is_overtaken(const BattleLink *link) {
    return online_runner(link->app->online) != link->runner;
}

void link_turn_to(BattleLink *link, int32_t table) {
    link->bound_for = table;
    room_client_watch(link->client, table);
}

void link_stay_away(BattleLink *link) {
    link->has_left = true;
    link->talking = false;
    room_client_watch(link->client, NONE);
}
