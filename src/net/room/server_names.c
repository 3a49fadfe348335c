// Members' names, of which no two in a room are the same.
#include <string.h>

#include "base/utf8.h"
#include "server.h"

#define NAMELESS "Player"

// The standings go on showing whoever has left a tournament.
static bool holds_its_names(const RoomServer *room, const Member *member) {
    return member->stage == MEMBER_IN ||
           (room_tournament_is_running(room) &&
            tournament_entrant_of(&room->tournament, member_number(room, member)) != NONE);
}

// `name` is a member's own, which does not count.
static bool is_taken(const RoomServer *room, const char *name) {
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *other = &room->members[i];
        for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
            if (other->names[person] != name && strcmp(other->names[person], name) == 0 &&
                holds_its_names(room, other)) {
                return true;
            }
        }
    }
    return false;
}

static void give_name(const RoomServer *room, char name[PLAYER_NAME_SIZE], const char *chosen) {
    char stem[PLAYER_NAME_SIZE - sizeof " 999" + 1];
    utf8_copy_clean(name, PLAYER_NAME_SIZE, chosen[0] != '\0' ? chosen : NAMELESS);
    utf8_copy_clean(stem, sizeof stem, name);
    for (size_t end = strlen(stem); end > 1 && stem[end - 1] == ' '; end--) {
        stem[end - 1] = '\0';
    }
    for (int32_t number = 2; is_taken(room, name); number++) {
        utf8_copy_clean(name, PLAYER_NAME_SIZE, message_of("%s %d", stem, number).text);
    }
}

void names_give(const RoomServer *room, Member *member, const Choices *before) {
    if (member->is_bot) {
        const LogPlayer bot = match_bot_player(member->level);
        give_name(room, member->names[0], bot.name);
        return;
    }
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        const char *chosen = member->choices.persons[person].name;
        if (person >= max_i32(member->people, 1)) {
            member->names[person][0] = '\0';
        } else if (before == NULL || member->names[person][0] == '\0' ||
                   strcmp(before->persons[person].name, chosen) != 0) {
            give_name(room, member->names[person], chosen);
        }
    }
}

Member *names_find_namesake(RoomServer *room, const Member *member) {
    const char *name = member->choices.persons[0].name;
    if (name[0] == '\0' || strcmp(name, NAMELESS) == 0) {
        return NULL;
    }
    Member *found = NULL;
    for (int32_t i = HOST_MEMBER + 1; i < room->member_count; i++) {
        Member *other = &room->members[i];
        const bool is_known = other->stage == MEMBER_IN || other->stage == MEMBER_GONE;
        if (is_known && !other->is_bot && !other->removed && strcmp(other->names[0], name) == 0 &&
            (found == NULL || other->stage == MEMBER_IN)) {
            found = other;
        }
    }
    return found;
}
