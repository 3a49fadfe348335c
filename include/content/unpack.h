// A pack's parts, loaded. The pack may be anyone's, so each is checked as a mod's files are. Where
// it has no such part, these give the built-in one.
#ifndef CONTENT_UNPACK_H
#define CONTENT_UNPACK_H

#include "content/art.h"
#include "content/campaign.h"
#include "content/content.h"
#include "content/sounds.h"

// Each gives NULL after a failure, and is released as if it had been loaded from files.

// Its `source` is the built-in one, and it has no pack of its own.
Content *unpack_content(const Pack *pack, Error *error);
Art *unpack_art(const Pack *pack, Error *error);
SoundBank *unpack_sounds(const Pack *pack, Error *error);

// A campaign of nothing but the demonstrations that these rules can play.
Campaign *unpack_demos(const Pack *pack, const Rules *rules);

// The rules alone, which the pack must have. They are under the engine's limit on work.
bool unpack_rules(const Pack *pack, Rules *rules, Error *error);

#endif
