// A file of the profile that cannot be merged, and so is had by one copy of the game at a time. It
// gets the same care as the others. A profile has one claim at most.
#ifndef PROFILE_CLAIM_H
#define PROFILE_CLAIM_H

#include "profile/stored.h"

// Locks and loads NAME.ini, and lends its value. NULL if another holds it, or if it could never be
// saved since it is unreadable or from a newer version. `name` is not copied.
void *profile_claim(Profile *profile, const char *name, const StoredKind *kind, Error *error);

// As profile_save.
bool profile_save_claim(Profile *profile);

// What is not yet on disk stays claimed until profile_retry has written it.
void profile_release_claim(Profile *profile);

// Gives the value as it stands, without a lock, a warning or any repair.
void profile_peek(const Profile *profile, const char *name, const StoredKind *kind, void *value);

#endif
