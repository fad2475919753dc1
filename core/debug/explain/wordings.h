#pragma once

#include "core/debug/explain/phrase.h"

// All that the debugger says.
namespace waza::debug::words {

inline constexpr Wording verbatim{"verbatim", "{0}"};

// What happened.
inline constexpr Wording entered{"entered", "→ `{0}`"};
inline constexpr Wording switched{"switched", "`{0}` → `{1}`"};
inline constexpr Wording refreshed{"refreshed", "`{0}` refreshed"};
inline constexpr Wording skillStarted{"skill-started", "`{0}` starts"};
inline constexpr Wording skillFinished{"skill-finished", "`{0}` finishes"};
inline constexpr Wording skillInterrupted{"skill-interrupted", "`{0}` is interrupted"};
inline constexpr Wording frameEvent{"frame-event", "frame event `{0}`"};
inline constexpr Wording sent{"sent", "event `{0}`"};
inline constexpr Wording unheard{"unheard", "nothing listens to `{0}`"};
inline constexpr Wording unused{"unused", "`{0}` expired unused"};
inline constexpr Wording replaced{"replaced", "`{0}` unused, and sent again"};
inline constexpr Wording hits{"hits", "hits `{0}` for {1}"};
inline constexpr Wording testHit{"test-hit", "takes a test hit for {0}"};
inline constexpr Wording takesDamage{"takes-damage", "takes {0} damage"};
inline constexpr Wording takesNoDamage{"takes-no-damage", "takes no damage"};
inline constexpr Wording stillTouches{"still-touches", "still touches `{0}`"};
inline constexpr Wording misses{"misses", "cannot hit `{0}`"};
inline constexpr Wording testMiss{"test-miss", "takes no test hit"};
inline constexpr Wording gains{"gains", "gains `{0}`"};
inline constexpr Wording gainsStack{"gains-stack", "gains `{0}` ×{1}"};
inline constexpr Wording loses{"loses", "loses `{0}`"};
inline constexpr Wording clipBegins{"clip-begins", "`{0}` clip begins"};
inline constexpr Wording clipEnds{"clip-ends", "`{0}` clip ends"};
inline constexpr Wording handles{"handles", "handler on `{0}`"};
inline constexpr Wording helps{"helps", "helps `{0}`"};
inline constexpr Wording hitChanged{"hit-changed", "its hit on `{0}` goes from {1} to {2}"};
inline constexpr Wording hitCancelled{"hit-cancelled", "its hit on `{0}` is cancelled"};
inline constexpr Wording healed{"healed", "is healed by {0}"};
inline constexpr Wording command{"command", "command `{0}`"};
inline constexpr Wording repeats{"repeats", "`{0}` repeats"};
inline constexpr Wording targets{"targets", "targets `{0}`"};
inline constexpr Wording dropsTarget{"drops-target", "drops its target"};
inline constexpr Wording appears{"appears", "appears as a `{0}`"};
inline constexpr Wording leaves{"leaves", "leaves"};
inline constexpr Wording grabs{"grabs", "grabs `{0}`"};
inline constexpr Wording letsGo{"lets-go", "releases `{0}`"};
inline constexpr Wording onLayer{"on-layer", "{0} (`{1}`)"};
inline constexpr Wording times{"times", "{0} ×{1}"};
inline constexpr Wording resists{"resists", "resists `{0}`"};
inline constexpr Wording statusActs{"status-acts", "`{0}` of `{1}`"};
inline constexpr Wording projectileStarts{"projectile-starts", "projectile `{0}` starts"};
inline constexpr Wording projectileEnds{"projectile-ends", "projectile `{0}` ends"};
inline constexpr Wording areaStarts{"area-starts", "area `{0}` starts"};
inline constexpr Wording areaEnds{"area-ends", "area `{0}` ends"};
inline constexpr Wording entersArea{"enters-area", "enters the area `{0}`"};
inline constexpr Wording leavesArea{"leaves-area", "leaves the area `{0}`"};
inline constexpr Wording bounces{"bounces", "`{0}` bounces to `{1}`"};
inline constexpr Wording clashes{"clashes", "`{0}` clashes with a projectile of `{1}`"};
inline constexpr Wording breaksFree{"breaks-free", "`{0}` breaks free of it"};
inline constexpr Wording pushedBack{"pushed-back", "is pushed back"};
inline constexpr Wording drops{"drops", "drops through a platform"};
inline constexpr Wording ownKeyframe{"own-keyframe", "`{0}` keyframe"};
inline constexpr Wording problem{"problem", "an error in the data"};

// Its cause.
inline constexpr Wording firstState{"first-state", "its first state"};
inline constexpr Wording forced{"forced", "forced by the script"};
inline constexpr Wording on{"on", "on `{0}`"};
inline constexpr Wording onWhen{"on-when", "on `{0}` when `{1}`"};
inline constexpr Wording when{"when", "when `{0}`"};
inline constexpr Wording always{"always", "at once"};
inline constexpr Wording keyframe{"keyframe", "keyframe {0} of `{1}`"};
inline constexpr Wording redirected{"redirected", "redirected by `{0}`"};
inline constexpr Wording sentOn{"sent-on", "sent on tick {0}"};
inline constexpr Wording sentTwice{"sent-twice", "two on one tick count as one"};
inline constexpr Wording refusedIn{"refused-in", "refused in `{0}`: {1}"};
inline constexpr Wording tooLate{"too-late", "{0} frames too late for `{1}`"};
inline constexpr Wording justTooLate{"just-too-late", "1 frame too late for `{0}`"};
inline constexpr Wording sentEarlier{"sent-earlier", "sent before this history began"};
inline constexpr Wording hitBy{"hit-by", "hit by `{0}` with `{1}`"};
inline constexpr Wording hitByTest{"hit-by-test", "a test hit"};
inline constexpr Wording with{"with", "with `{0}`"};
inline constexpr Wording madeBy{"made-by", "from `{0}`"};
inline constexpr Wording field{"field", "`{0}` {1}"};
inline constexpr Wording armored{"armored", "absorbed by armour"};
inline constexpr Wording guarded{"guarded", "guarded"};
inline constexpr Wording comboHit{"combo-hit", "hit {0} of a combo"};
inline constexpr Wording comboDropped{"combo-dropped", "{0} frames too late to combo"};
inline constexpr Wording comboJustDropped{"combo-just-dropped", "1 frame too late to combo"};
inline constexpr Wording removed{"removed", "removed"};
inline constexpr Wording removedBy{"removed-by", "removed by `{0}` in {1}"};
inline constexpr Wording removedByScript{"removed-by-script", "removed by the script"};
inline constexpr Wording removedByGame{"removed-by-game", "removed by the game"};
inline constexpr Wording handlerOf{"handler-of", "the handler of `{1}` on `{0}`"};
inline constexpr Wording ranOut{"ran-out", "its time ran out"};
inline constexpr Wording invulnerable{"invulnerable", "invulnerable"};
inline constexpr Wording sameTeam{"same-team", "same team"};
inline constexpr Wording alreadyHit{"already-hit", "already hit"};
inline constexpr Wording noHp{"no-hp", "no hp left"};
inline constexpr Wording wrongHeight{"wrong-height",
                                     "it hits only grounded or only airborne targets"};
inline constexpr Wording notAffected{"not-affected", "it does not affect enemies"};
inline constexpr Wording hitCondition{"hit-condition", "its `when` is false"};
inline constexpr Wording hitConditionOf{"hit-condition-of", "`{0}` is false"};
inline constexpr Wording does{"does", "does `{0}`"};
inline constexpr Wording raises{"raises", "raises `{0}` on both"};
inline constexpr Wording byHandler{"by-handler", "by a handler of `{0}`"};
inline constexpr Wording ofStatus{"of-status", "from its status `{0}`"};
inline constexpr Wording handlerNeeded{"handler-needed", "the handler of `{0}` needed `{1}`"};
inline constexpr Wording unblockable{"unblockable", "unblockable"};
inline constexpr Wording otherParty{"other-party", "the other unit is `{0}`"};
inline constexpr Wording summonedBy{"summoned-by", "summoned by `{0}`"};
inline constexpr Wording despawned{"despawned", "by `despawn()`"};
inline constexpr Wording whileHolds{"while-holds", "while `{0}`"};
inline constexpr Wording sequence{"sequence", "`{0}` within {1} frames"};
inline constexpr Wording quickSequence{"quick-sequence", "`{0}` within 1 frame"};
inline constexpr Wording entering{"entering", "recent inputs: `{0}`"};
inline constexpr Wording inheritedFrom{"inherited-from", "inherited from `{0}`"};
inline constexpr Wording turnedOff{"turned-off", "turned off"};
inline constexpr Wording noHold{
    "grab-failed", "the grab fails: one of the two is in another grab, or the attacker was hit"};
inline constexpr Wording grabBroken{"grab-broken", "they grabbed each other, and both grabs break"};
inline constexpr Wording byStatus{"by-status", "by the status `{0}`"};
inline constexpr Wording byDamage{"by-damage", "by `damage()`"};
inline constexpr Wording interruptedBy{"interrupted-by", "interrupted by `{0}`"};
inline constexpr Wording cutByStatus{"cut-by-status", "`{0}` was cut short by the status `{1}`"};
inline constexpr Wording cutByBreak{"cut-by-break", "`{0}` was cut short, as `{1}` broke the grab"};
inline constexpr Wording brokeOn{"broke-on", "on `{0}`, within the first {1} frames"};
inline constexpr Wording breakClosed{"break-closed",
                                     "the grab can be broken only in its first {0} frames"};
inline constexpr Wording immuneThrough{"immune-through", "`{0}` makes it immune"};
inline constexpr Wording immuneToTagThrough{"immune-to-tag-through",
                                            "`{0}` makes it immune to the tag `{1}`"};
inline constexpr Wording immuneCharacter{"immune-character", "every `{0}` is immune"};
inline constexpr Wording immuneCharacterToTag{"immune-character-to-tag",
                                              "every `{0}` is immune to the tag `{1}`"};
inline constexpr Wording startedOnEnd{"started-on-end", "started when `{0}` ended"};
inline constexpr Wording startedOnHit{"started-on-hit", "started when `{0}` hit"};
inline constexpr Wording startedOnWall{"started-on-wall",
                                       "started when `{0}` hit a wall or the floor"};
inline constexpr Wording noPierce{"no-pierce", "no pierce left"};
inline constexpr Wording noBounce{"no-bounce", "no bounce left, or nobody in range to bounce to"};
inline constexpr Wording metWall{"met-wall", "it hit a wall or the floor"};
inline constexpr Wording noStrength{"no-strength", "no strength left"};
inline constexpr Wording strengthLeft{"strength-left", "strength left: {0}"};
inline constexpr Wording nearestUnhit{"nearest-unhit", "the nearest target that it has not hit"};
inline constexpr Wording heldInside{"held-inside", "has `{0}` while inside"};
inline constexpr Wording byArea{"by-area", "by an area"};
inline constexpr Wording byAreaNamed{"by-area-named", "by the area `{0}`"};
inline constexpr Wording byProjectileNamed{"by-projectile-named", "by the projectile `{0}`"};
inline constexpr Wording pastNearest{
    "past-nearest", "`max_victims` is {0}, and others are nearer or were hit before"};
inline constexpr Wording pastWeakest{
    "past-weakest", "`max_victims` is {0}, and others are weaker or were hit before"};
inline constexpr Wording lowPasses{"low-passes", "a low hit beats a standing guard"};
inline constexpr Wording overheadPasses{"overhead-passes",
                                        "an overhead hit beats a crouching guard"};
inline constexpr Wording outsideArc{"outside-arc", "from outside the arc of its guard"};
inline constexpr Wording atHeight{"at-height", "at height {0}"};
inline constexpr Wording atWall{"at-wall", "`{0}` is against a wall"};
inline constexpr Wording byDrop{"by-drop", "by `drop()`"};
inline constexpr Wording charged{"charged", "`{0}` charged {1} of {2} frames for `{3}`"};
inline constexpr Wording alsoWanted{"also-wanted",
                                    "layer `{0}` also waited for `{1}`, and did not get it"};
inline constexpr Wording juggled{"juggled", "its juggle budget is used up"};

// A transition's verdict.
inline constexpr Wording taken{"taken", "taken"};
inline constexpr Wording refreshes{"refreshes", "refreshes `{0}`"};
inline constexpr Wording lostTo{"lost-to", "lost to `{0}`"};
inline constexpr Wording redirectedTo{"redirected-to", "redirected to `{0}`"};
inline constexpr Wording waitsFor{"waits-for", "waits for `{0}`"};
inline constexpr Wording endsIn{"ends-in", "`{0}` ends in {1} frames"};
inline constexpr Wording endsNext{"ends-next", "`{0}` ends in 1 frame"};
inline constexpr Wording firesIn{"fires-in", "`{0}` arrives in {1} frames"};
inline constexpr Wording firesNext{"fires-next", "`{0}` arrives in 1 frame"};
inline constexpr Wording notForReact{"not-for-react", "not tried after a hit"};
inline constexpr Wording alreadyThere{"already-there", "already in `{0}`"};
inline constexpr Wording coolingDown{"cooling-down", "`{0}` is cooling down for {1} more"};
inline constexpr Wording coolsThisTick{"cools-this-tick",
                                       "`{0}` is on the last tick of its cooldown"};
inline constexpr Wording tooDear{"too-dear", "needs {0} {1}, has {2}"};
inline constexpr Wording blockedBy{"blocked-by", "blocked by `{0}` of layer `{1}`"};
inline constexpr Wording takenEarlier{"taken-earlier",
                                      "`{0}` was taken first by layer `{1}`, for `{2}`"};
inline constexpr Wording silenced{"silenced", "`{0}` is blocked by the status `{1}` (tag `{2}`)"};
inline constexpr Wording silencedFor{
    "silenced-for", "`{0}` is blocked by the status `{1}` (tag `{2}`) for {3} more"};
inline constexpr Wording noCharge{"no-charge", "`{0}` has no charge, and the next comes in {1}"};
inline constexpr Wording noChargeYet{"no-charge-yet",
                                     "`{0}` has no charge until the end of this tick"};
inline constexpr Wording noChargeComing{"no-charge-coming",
                                        "`{0}` has no charge, and none is coming"};
inline constexpr Wording groupCooling{"group-cooling",
                                      "the group `{0}` is cooling down for {1} more"};
inline constexpr Wording groupCoolingFrom{
    "group-cooling-from", "the group `{0}` is cooling down for {1} more, after `{2}`"};
inline constexpr Wording coolsAfterEnd{"cools-after-end",
                                       "the cooldown of `{0}`, {1}, starts when `{2}` ends"};
inline constexpr Wording neverSettles{"never-settles", "its redirects form an endless loop"};
inline constexpr Wording frozen{"frozen", "frozen by hit-stop, so no transition is tried"};
inline constexpr Wording noTransitions{"no-transitions", "no transition leaves `{0}`"};
inline constexpr Wording nearestEvent{"nearest-event", "the nearest name is `{0}`"};
inline constexpr Wording heardBy{"heard-by", "`{0}` listens to it"};
inline constexpr Wording noListener{"no-listener",
                                    "no transition, handler, input or command of `{0}` uses it"};
inline constexpr Wording noTaker{"no-taker", "no transition from `{0}` takes `{1}`"};

// The part of a condition that decided it.
inline constexpr Wording opensIn{"opens-in", "`{0}` opens in {1} frames"};
inline constexpr Wording opensNext{"opens-next", "`{0}` opens in 1 frame"};
inline constexpr Wording closedAgo{"closed-ago", "`{0}` closed {1} frames ago"};
inline constexpr Wording closedLast{"closed-last", "`{0}` closed 1 frame ago"};
inline constexpr Wording windowOpen{"window-open", "`{0}` is open"};
inline constexpr Wording windowOff{"window-off", "the track of `{0}` is off: `{1}` is false"};
inline constexpr Wording noWindow{"no-window", "`{0}` has no window `{1}`"};
inline constexpr Wording noSkill{"no-skill", "no skill is playing"};
inline constexpr Wording hasStatus{"has-status", "has `{0}`"};
inline constexpr Wording lacksStatus{"lacks-status", "does not have `{0}`"};
inline constexpr Wording notConnected{"not-connected", "no hit has landed"};
inline constexpr Wording is{"is", "`{0}` is {1}"};
inline constexpr Wording layerIsIn{"layer-is-in", "layer `{0}` is in `{1}`"};
inline constexpr Wording needsLayer{"needs-layer", "needs `{0}`, layer `{1}` is in `{2}`"};
inline constexpr Wording noTarget{"no-target", "it has no target"};
inline constexpr Wording needs{"needs", "needs `{0}`, `{1}` is {2}"};
inline constexpr Wording needsBoth{"needs-both", "needs `{0}`, `{1}` is {2} and `{3}` is {4}"};

// What lies ahead in a state.
inline constexpr Wording atFrame{"at-frame", "frame `{0}`"};
inline constexpr Wording atFrames{"at-frames", "frames `{0}` to `{1}`"};
inline constexpr Wording atFrameEvent{"at-frame-event", "frame event `{0}`"};
inline constexpr Wording atEnd{"at-end", "`end` event"};
inline constexpr Wording sends{"sends", "→ `{0}`"};
inline constexpr Wording damage{"damage", "→ `damage` {0}"};
inline constexpr Wording summons{"summons", "summons a `{0}`"};
inline constexpr Wording holdsVictim{"holds-victim", "grabs the victim"};
inline constexpr Wording repeating{"repeating", "repeats"};
inline constexpr Wording warps{"warps", "warps toward the target"};
inline constexpr Wording whileInside{"while-inside", "`{0}` while inside"};
inline constexpr Wording byProjectile{"by-projectile", "by a projectile"};

// A unit's values.
inline constexpr Wording modified{"modified", "{0} ({1} without statuses)"};
inline constexpr Wording stacks{"stacks", "×{0}"};
inline constexpr Wording stacksFor{"stacks-for", "×{0} for {1} more"};
inline constexpr Wording coolsFor{"cools-for", "on cooldown for {0} more"};
inline constexpr Wording chargesLeft{"charges-left", "{0} of {1} charges"};
inline constexpr Wording chargesLeftNext{"charges-left-next",
                                         "{0} of {1} charges, the next in {2}"};
inline constexpr Wording heldFor{"held-for", "held for {0}"};
inline constexpr Wording point{"point", "{0}, {1}"};
inline constexpr Wording bufferedFor{"buffered-for", "buffered for {0} more"};

// Where two runs part.
inline constexpr Wording nowWas{"now-was", "`{0}` is {1}, was {2}"};
inline constexpr Wording nothing{"nothing", "none"};
inline constexpr Wording onlyNow{"only-now", "now: {0}"};
inline constexpr Wording onlyBefore{"only-before", "no longer: {0}"};
inline constexpr Wording unitAdded{"unit-added", "is new"};
inline constexpr Wording unitGone{"unit-gone", "is gone"};

// Breakpoints.
inline constexpr Wording onEnter{"on-enter", "entering `{0}`"};
inline constexpr Wording onLeave{"on-leave", "leaving `{0}`"};
inline constexpr Wording onTransition{"on-transition", "transition `{0}`"};
inline constexpr Wording onFrame{"on-frame", "frame {0} of `{1}`"};
inline constexpr Wording onAnyHit{"on-any-hit", "any hit"};
inline constexpr Wording onHit{"on-hit", "a hit by `{0}`"};
inline constexpr Wording onChange{"on-change", "a change of `{0}`"};
inline constexpr Wording onTruth{"on-truth", "`{0}` turning true"};

// A near miss.
inline constexpr Wording oneFrame{"one-frame", "1 frame"};
inline constexpr Wording manyFrames{"many-frames", "{0} frames"};
inline constexpr Wording nearlyHits{"nearly-hits", "nearly hits `{0}`"};
inline constexpr Wording missedBy{"missed-by", "missed by {0} px"};
inline constexpr Wording earlyBy{"early-by", "{0} early"};
inline constexpr Wording lateBy{"late-by", "{0} late"};

// A cancel, a link or a punish.
inline constexpr Wording cancelledOn{"cancelled-on", "cancelled on frame {0}"};
inline constexpr Wording cancelRefused{"cancel-refused", "the cancel is refused: {0}"};
inline constexpr Wording startsAnother{"starts-another",
                                       "the inputs start a skill other than `{0}`"};
inline constexpr Wording neverInState{"never-in-state",
                                      "the unit never reaches a state from which `{0}` can start"};
inline constexpr Wording onlyBeforeHit{"only-before-hit", "it works only before `{0}` has hit"};
inline constexpr Wording hitsNobody{"hits-nobody", "`{0}` does not hit the opponent"};
inline constexpr Wording notGuarded{"not-guarded", "the opponent cannot guard `{0}`"};
inline constexpr Wording cannotHit{"cannot-hit", "`{0}` reaches the opponent and cannot hit: {1}"};
inline constexpr Wording missesBy{"misses-by", "`{0}` misses by {1} px"};
inline constexpr Wording neverActive{"never-active", "`{0}` ends before it can hit"};
inline constexpr Wording outsideCombo{"outside-combo",
                                      "the opponent cannot act yet, but the combo count has ended"};
inline constexpr Wording neverStopped{"never-stopped",
                                      "`{0}` does not stop the opponent from acting"};
inline constexpr Wording endsWithLeft{
    "ends-with-left",
    "`{0}` ends {1} before the opponent recovers, but it takes {2} until `{3}` starts"};
inline constexpr Wording startsWithLeft{
    "starts-with-left",
    "`{0}` starts with {1} left and needs {3}: {2} of start-up, and the frame of the hit"};
inline constexpr Wording startsAfterRecovery{"starts-after-recovery",
                                             "its victim has recovered before `{0}` starts"};
inline constexpr Wording mustWait{"must-wait",
                                  "`{0}` has to wait {1}, since it misses at its earliest"};
inline constexpr Wording comesBetween{"comes-between", "`{0}` starts in between"};
inline constexpr Wording comesLate{"comes-late", "`{0}` is {1} late"};
inline constexpr Wording notSooner{"not-sooner", "it cannot start sooner: {0}"};
inline constexpr Wording oneSwitch{
    "one-switch", "going through `{0}` takes a frame, since a unit makes one switch on each tick"};
inline constexpr Wording nearerThan{"nearer-than", "from nearer than {0} px, `{1}` hits, but {2}"};
inline constexpr Wording fartherThan{"farther-than",
                                     "from farther than {0} px, `{1}` hits, but {2}"};
inline constexpr Wording noRoute{"no-route", "no inputs were found that start `{0}`"};
inline constexpr Wording heldAloft{"held-aloft",
                                   "the opponent is held {0} px above the ground until it is hit"};
inline constexpr Wording playedAs{"played-as", "the first skill is reached by `{0}`"};

// Why no stun gives an advantage.
inline constexpr Wording cannotMeasure{
    "cannot-measure",
    "`{0}` cannot be measured: the project has errors, or the character does not play it"};
inline constexpr Wording hitDoesNotLand{
    "hit-does-not-land", "this hit does not land on the dummy, so its stun has no effect"};
inline constexpr Wording stunSkips{
    "stun-skips", "no stun gives {0}: the advantage goes from {1} straight to {2}"};
inline constexpr Wording stunTooLong{
    "stun-too-long",
    "no stun gives {0}: the minimum is {1}, set by hit-stop, a launch, a state or another hit"};
inline constexpr Wording stunTooShort{
    "stun-too-short", "no stun gives {0}: the maximum is {1}, even with {2} seconds of stun"};
inline constexpr Wording noAdvantage{"no-advantage",
                                     "no stun gives {0}: stun does not stop the dummy, one of the "
                                     "two never recovers, or the attacker goes on attacking"};

} // namespace waza::debug::words
