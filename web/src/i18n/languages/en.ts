// Every word of the page, in English. Each translation is a file beside it: see CONTRIBUTING.md.
import type { Topic } from "../../practice/topics";
import type { Lesson, Prompt, RecordFault, Refusal, RuleSet } from "../../protocol/generated";

type Params = Refusal["params"];

/** What a lesson can speak of. `worse` and `better` are the two moves, and the figures are the named card's bullheads. */
export interface LessonFacts {
  card: number;
  row: number;
  worse: string;
  better: string;
  /** After the worse move, on average. */
  cost: string;
  /** Whether that figure is exact and whole, and so no average. */
  whole: boolean;
  /** The way in which most of that comes about, if there is one. */
  how: string | null;
  /** After the better move. Null if it is next to nothing. */
  instead: string | null;
  /** The same two, for the lessons in which they are known. */
  prices: [number, number];
  /** The bullheads of the row that the worse move is certain to take. */
  takes: number | null;
  mayKeep: boolean;
  /** Whether the better move is certain to take nothing. */
  safe: boolean;
}

interface GuidePage {
  title: string;
  /** For the table of contents. */
  gist: string;
  text: string;
  /** Says what `benchmarks/guide.py` measured for this page, and must follow its rule there. */
  figure: (bullheads: string) => string;
}

const and = (items: (string | number)[]) => new Intl.ListFormat("en-GB").format(items.map(String));
const few = (names: string[]) => (names.length > 2 ? `${names.length} players` : and(names));
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const bullheads = (number: number) => count(number, "bullhead");
const costs = ({ cost, how, whole, prices }: LessonFacts) =>
  whole
    ? `${bullheads(prices[0])} with best play${how ? `, ${how}` : ""}`
    : `${cost} bullheads on average${how ? `, mostly ${how}` : ""}`;
const instead = (facts: LessonFacts) => facts.instead ?? "next to nothing";
const nowOrLater = (facts: LessonFacts) =>
  `Played now, it ${facts.takes ? `takes a row of ${bullheads(facts.takes)}${facts.mayKeep ? ", to keep or to pile" : ""}` : `costs you ${costs(facts)}`}. Choose “${facts.better}” instead, and the ${facts.card} costs ${instead(facts)}.`;
const outOf = (number: number, last: number | null) => (last ? `${number}/${last}` : `${number}`);

const english = {
  language: { tag: "en", name: "English", label: "Language" },
  title: "Take 6",
  tooOld:
    "Take 6 needs JavaScript and a newer browser: Safari 16, Chrome 108, Firefox 110 or later. Most TVs from before 2024 have an older one. Plug a laptop into the TV, and open this address on the laptop.",
  close: "Close",
  back: "Back",
  tryAgain: "Try again",
  cancel: "Cancel",
  confirm: "Yes, do it",
  off: "Off",
  bullheads,
  seconds: (seconds: number) => `${seconds} s`,
  minutes: (minutes: number) => `${minutes} min`,
  hours: (hours: number) => count(hours, "hour"),
  days: (days: number) => count(days, "day"),
  room: (code: string) => `Room ${code}`,
  card: (card: number, heads: number) => `${card}, ${bullheads(heads)}`,
  home: {
    tagline: "The card game where the sixth card takes the row.",
    playNow: "Play now",
    nameless: "Player",
    withFriends: "With friends",
    name: "Your name",
    create: "Create a room",
    code: "Room code",
    join: "Join",
    hostHere: "Use this screen as the TV",
    codeLength: (least: number, most: number) =>
      `A room code has ${least} to ${most} letters. You can also paste the link.`,
  },
  joinRoom: {
    watch: "Just watch",
    back: "Front page",
    removed: "This device is no longer in this room.",
    locked: "The host has locked this room.",
    playing: "A match is under way. Join to take over a bot’s seat, or to play the next one.",
    otherDevice: "Already in this room on another device?",
    pickYourself: "Pick your name, and the host can move your seat here.",
    seatLost: (name: string) => `Your seat as ${name} was handed to another device.`,
    takeBack: "Take my seat back",
    askBack: "Ask for my seat back",
    stillHaveIt: "If you still have that device or a recovery link, bring all your games here instead:",
    asking: (name: string) => `You have asked for ${name}’s seat. Whoever is asked sees this word too:`,
    unanswered: (time: string) =>
      `The host has to say yes. If the host is offline, another player can take over as host and answer. If nobody is in the room, the seat is yours in ${time}.`,
    hostAgreed: (name: string, time: string) => `The host has agreed. ${name}’s other device has ${time} to object.`,
    refused: "The seat was not handed over. You can ask again.",
  },
  games: {
    open: "Your games",
    finished: "Your finished matches",
    with: (names: string[]) =>
      `With ${names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${names.length - 2} others` : and(names)}`,
    alone: "Only you so far",
    playing: "Under way",
    notPlaying: "No match running",
    seatLost: "Your seat has moved to another device",
    asked: "Needs your answer",
    standIn: "A bot is playing for you",
    noHurry: "No hurry",
    all: (rooms: number) => `Show all ${rooms}`,
    older: "Older matches",
    place: (place: number, players: number, heads: number) =>
      `${place === 1 ? "Won" : `Place ${place} of ${players}`} with ${bullheads(heads)}`,
    left: "You played a part of it",
    stale: "Your games can’t be fetched just now. This page keeps trying.",
  },
  player: {
    title: "Your name, devices and data",
    unreachable: "The server doesn’t answer, so that may not have happened. Try again.",
    nobody: "This device has no games on this server. There is no sign-up: just play.",
    save: "Save",
    renamed: "Saved. Your rooms show it too, unless someone there has the same name.",
    devices: "Your devices",
    unknownDevice: "Unknown browser",
    thisDevice: "This device",
    lastUsed: (date: string) => `Last used ${date}`,
    signOut: "Sign out",
    signOutWarning: (device: string) => `${device} loses your games and seats. They stay on the server.`,
    signOutRecovery: "If someone else may have it, replace your recovery link too.",
    signOutLastWarning: "This is your only device, and you have no recovery link. You would lose your games for good.",
    addDevice: "Add a device",
    scan: (address: string) => `Scan this with your other device. Or open ${address} there, and type the code.`,
    qr: "QR code that signs another device in",
    codeLasts: (minutes: number) =>
      `It works once, for ${count(minutes, "more minute")}. Whoever uses it can play as you, so keep it to yourself.`,
    codeExpired: "The code has run out. Close this, and ask for a new one.",
    added: (device: string) => `Done: ${device} now has your games too.`,
    recovery: "Recovery link",
    recoveryHelp: "If you lose your devices or clear your browser’s cookies, this link brings your games back.",
    makeRecovery: "Make a recovery link",
    replaceRecovery: "Replace my recovery link",
    replaceWarning: "The link that you made before stops working.",
    saveRecovery: "Save it somewhere private now: it isn’t shown again. Whoever has it can play as you.",
    data: "Your data",
    dataHelp: "This server keeps your name, your devices, your rooms and the matches that you played.",
    download: "Download my data",
    delete: "Delete my data",
    deleteWarning:
      "You leave all your rooms, and all your devices are signed out. Your matches against bots are deleted. Other people keep the matches that they played with you, without your name. Only matches from before this server had “Your games” stay as they are, with your name. This can’t be undone.",
    deleted: "Your data has been deleted.",
  },
  signIn: {
    title: "Use my games from another device",
    help: "On that device, open “Your name, devices and data” on the front page, and choose “Add a device”. A recovery link works here too.",
    code: "Code or link",
    next: "Continue",
    ask: (name: string) => `This code is ${name}’s. This device will play as ${name}, and have ${name}’s games.`,
    endsRecovery: "The recovery link that you made here stops working.",
    merges: "The games and devices that you have here are added to them for good.",
    warning: "Go on only if you made the code yourself. Whoever made it will see your games and your cards.",
    agree: (name: string) => `Yes, I am ${name}`,
    already: "This device has those games already.",
  },
  takeOver: {
    title: "Take over a bot’s seat",
    choose: "You get the bot’s cards and its bullheads.",
    atOnce: "You get the bot’s cards and its bullheads at once.",
    needsHost: "The seat is yours as soon as the host agrees, or else from the next deal, if there is one.",
    heldAHand: "You have seen another hand of this deal, so the seat is yours from the next deal, if there is one.",
    select: "Select a seat",
    take: (name: string) => `Take over ${name}’s seat`,
    ask: (name: string) => `Ask for ${name}’s seat`,
    waiting: (name: string) => `Waiting for ${name}’s seat…`,
    putOff: "The host says: not in this deal",
    nextDeal: "The seat is yours from the next deal, if this match has one.",
    back: "Back to my seat",
    stopWaiting: "Stop waiting",
  },
  invite: {
    title: "Invite friends",
    qr: "QR code of the room’s link",
    link: "The room’s link",
    copy: "Copy link",
    copied: "Link copied.",
    notCopied: "This browser won’t copy it. The link is selected, so copy it from there.",
    onTv: (address: string) => `To show the rows on a TV, open ${address} there.`,
    unreachable: "Only this computer can reach the server. Connect it to your network, and start it without --host.",
    trouble: "Trouble joining?",
    address: "Address",
    advice: [
      "Phones must be on the same Wi-Fi as the server. Guest networks often keep devices apart.",
      "Let Python accept incoming connections in the server’s firewall, and pause any VPN.",
      "For friends who are elsewhere, start the server with --share.",
    ],
  },
  people: {
    title: "Players",
    watching: "Watching",
    you: "you",
    host: "host",
    offline: "offline",
    screen: "TV",
    bot: (level: string) => `${level} bot`,
    addBot: "Add a bot",
    hosted: "This server’s own bot",
    strengths: {
      easy: "Makes a beginner’s slips",
      medium: "Plays by rules of thumb",
      hard: "Well trained, but can err",
      master: "Thinks ahead. No mercy",
    },
    standUp: "Sit out the next match",
    sitDown: "Play in the next match",
    claimHost: "Take over as host",
    makeHost: "Make host",
    moveUp: (name: string) => `Move ${name} up`,
    manage: (name: string) => `More for ${name}`,
    remove: (name: string) => `Remove ${name}`,
    removeWarning: "They leave the room, and a bot finishes any match they are in. Lock the room to keep them out.",
  },
  levels: { random: "Random", easy: "Easy", medium: "Medium", hard: "Hard", master: "Master" },
  lobby: {
    game: "The game",
    more: "All variants and match lengths",
    baseGame: "Base game",
    start: "Start the match",
    matchLength: "Match length",
    deals: "Deals",
    noLimit: "No limit",
    target: "End when someone has",
    tournamentLength: "A tournament lasts one deal for each player.",
    starter: { oldest: "Who starts? By tradition, the oldest", youngest: "Who starts? By tradition, the youngest" },
    length: (deals: number | null, target: number | null) =>
      [target && `to ${target} bullheads`, deals && (target ? "at most " : "") + count(deals, "deal")]
        .filter(Boolean)
        .join(", "),
    deck: (lowest: number, highest: number) => `Cards ${lowest} to ${highest}.`,
    minutes: (minutes: number) => `About ${minutes} min.`,
    tooFew: "A match needs two players: invite a friend or add a bot.",
    tooMany: (game: string, most: number, players: number) =>
      `${game} is for at most ${most} players, and this room has ${players}.`,
    waitingForHost: (name: string) => `Waiting for ${name} to start`,
    hostIsGone: (name: string) => `${name}, the host, is away`,
    lastMatch: "Review the last match",
  },
  presets: {
    quick: { name: "Quick", text: "One deal: you play out one hand of cards." },
    classic: { name: "Classic", text: "Deal after deal, until someone has 66 bullheads." },
    duel: { name: "Duel", text: "Two players pick their own cards, and nothing is hidden." },
  },
  recommended: {
    name: "Recommended",
    text: "A smaller deck (Tactical) for up to seven players, and the full deck for more.",
    suits: "For any table.",
  },
  columns: {
    dealing: {
      title: "How cards are dealt",
      base: {
        name: "Full deck",
        text: "All 104 cards are shuffled, and the undealt ones stay hidden.",
        suits: "For big tables.",
      },
    },
    placing: {
      title: "Where a card goes",
      base: { name: "To the right", text: "A row grows at its right end only.", suits: "For a first game." },
    },
    turns: {
      title: "How a turn runs",
      base: {
        name: "All at once",
        text: "Everyone lays one card face down, and all flip together.",
        suits: "For a party.",
      },
    },
  },
  house: {
    title: "House rules",
    speed: "Speed",
    speeds: { relaxed: "Relaxed", normal: "Normal", fast: "Fast" },
    timer: "Turn timer",
    tracker: "Show which cards are still out",
    preview: "Show where a card would land",
    coach: "Hints for everyone",
    locked: "Lock the room",
    noHurry: "No hurry: play over days",
    standInAfter: "A bot may stand in after",
    says: {
      noTimer: "No turn timer",
      timer: (seconds: number) => `Turn timer: ${seconds} s`,
      noHurry: (time: string) => `No hurry: ${time} for each move`,
      speed: (speed: string) => `Speed: ${speed}`,
      tracker: "You can look up the cards still out",
      noTracker: "No list of the cards still out",
      preview: "You see where a card would land",
      noPreview: "No preview of where a card lands",
      noCoach: "No hints, unless you play alone",
      locked: "The room is locked",
      unlocked: "Anyone with the code can join",
    },
  },
  standings: { title: "Tonight’s standings", wins: "Wins", matches: "Played", overall: "Over all matches:" },
  menu: {
    title: "Menu",
    sound: "Sound",
    vibration: "Vibration",
    stepAway: "Let a bot play for me for now",
    endMatch: "End the match",
    endWarning: "Everyone goes back to the lobby, and this match doesn’t count.",
    frontPage: "Front page (you stay in the room)",
    leave: "Leave the room",
    leaveLockedWarning: "The room is locked, so you can’t join again while it stays so.",
    leaveWarning: "You can join again with the room’s code.",
    leaveMatchWarning: "A bot takes your seat for the rest of the match.",
  },
  notices: {
    held: "The server can’t reach its games just now. Nothing is lost, and this page keeps trying.",
    reconnecting: "Connection lost. Reconnecting…",
    unreachable: "The server doesn’t answer. Still trying…",
    moveWaits: "Connection lost. Your move will be sent as soon as it is back.",
    late: "The game moved on while the connection was lost, so your move may not have counted.",
    unsent: "There was no connection, so that didn’t happen. Try again.",
    unknown: "The connection broke, so that may not have happened. Check, and try again.",
    seatRequest: (name: string, word: string) => `A device that shows ${word} asks for ${name}’s seat and cards.`,
    yourSeatRequest: (word: string) => `A device that shows ${word} asks for your seat and cards.`,
    yourSeatMoves: (word: string) => `The host is giving your seat to a device that shows ${word}, unless you say no.`,
    holderIsAsked: (name: string) => `${name} is still connected, and is being asked too.`,
    nobodyAnswers: (name: string) =>
      `A new device asks for ${name}’s seat. Only a host can answer, and the host is offline.`,
    takeOver: (name: string, bot: string) => `${name} asks to take over ${bot}’s seat and see its cards now.`,
    notNow: "Not in this deal",
    moved: (name: string) => `${name}’s seat has moved to another device.`,
    taken: (name: string, bot: string) => `${name} has taken over ${bot}’s seat.`,
    left: (bot: string, name: string) => `${name} has left, and ${bot}, a bot, plays their cards.`,
    yours: "The seat is now yours, on this device.",
    nowHost: "You are now the host.",
    hostIsAsked: "You have agreed to hand over your seat. The host has to agree too.",
    holderAgreed: (name: string) => `${name} has agreed.`,
    timeLeft: (time: string) => `${time} left`,
    nextMatch: "The next match has begun.",
    toTable: "Go to the table",
    allow: "Hand it over",
    refuse: "No",
    claim: (name: string) => `${name} becomes host unless the host objects.`,
    object: (host: string) => `${host} stays host`,
  },
  table: {
    yourTurn: "Your turn",
    draft: "Draft",
    deal: (deal: number, last: number | null) => `Deal ${outOf(deal, last)}`,
    turn: (turn: number, last: number | null) => `Turn ${outOf(turn, last)}`,
    scores: "Scores",
    rows: "Rows",
    plays: "This turn’s cards",
    hand: "Your hand",
    pool: "Cards to draft",
    toKeep: "Cards to keep",
    rowName: (row: number) => `Row ${row}`,
    row: (row: number, cards: number[], heads: number, full: boolean) =>
      `Row ${row}: ${cards.join(", ")}. ${bullheads(heads)}.${full ? " Full." : ""}`,
    full: "FULL",
    taken: "taken",
    leads: "leads",
    handCount: "hand",
    pileCount: "pile",
    limits: "Cards in hand and cards in the pile, each with its limit",
    count: ["1", "2", "3"],
    queued: (place: number) => `number ${place} of your next picks`,
    order: (first: number, second: number) => `${first}, then ${second}`,
    status: { done: "has chosen", thinking: "is choosing", offline: "offline", away: "a bot stands in" },
    timeLeft: "Seconds left",
    paused: "Paused",
    pause: "Pause the timer",
    resume: "Resume the timer",
    react: "React",
  },
  ask: {
    play: (cards: number): string => (cards > 1 ? "Choose two cards to play." : "Choose a card to play."),
    opening: "Choose a card. It joins the row that ends closest below it. A sixth card takes the row’s penalty points.",
    oneOrTwo: "Choose a card. You may play a second one after it.",
    second: "Play a second card, or end your turn.",
    takeRow: (card: number) => `Your ${card} fits no row. Choose a row to take.`,
    eitherRow: (card: number) => `Your ${card} is equally near two rows. Choose one.`,
    first: "Which of your cards goes first?",
    keep: (most: number) =>
      most
        ? `Keep up to ${most} to play again. The rest go to your pile.`
        : "Your hand is full, so these all go to your pile.",
    draft: (left: number) => `Pick a card for your hand: ${left} to go. The four left over start the rows.`,
    ready: "The deal is over.",
  },
  act: {
    selectCards: (cards: number): string => (cards > 1 ? "Select two cards" : "Select a card"),
    selectRow: "Select a row",
    selectOrder: "Select an order",
    selectToQueue: "Select a card to pick next",
    play: (cards: number[]) => `Play ${and(cards)}`,
    takeBack: (cards: number[]) => `Take back ${and(cards)}`,
    takeRow: (row: number, heads: number) => `Take row ${row}: ${bullheads(heads)}`,
    placeOn: (card: number, row: number) => `Put ${card} on row ${row}`,
    first: (card: number) => `Place ${card} first`,
    keep: (cards: number, heads: number) => `Keep ${cards || "none"}, take ${bullheads(heads)}`,
    draft: (card: number) => `Pick ${card}`,
    queue: (card: number) => `Pick ${card} when I can`,
    unqueue: (card: number) => `Don’t pick ${card}`,
    standIn: (name: string) => `Let a bot play for ${name}`,
    chooseStandIn: "Let a bot play for…",
    sending: "Sending…",
    endTurn: "End my turn",
    nextDeal: "Next deal",
    showScores: "Show the scores",
    comeBack: "I’m back: let me play",
    skip: "Skip",
    wait: "Wait a moment",
    watching: "You are watching",
    nextMatch: "You play in the next match",
    stopRepeating: "Back to the game",
  },
  preview: {
    lands: (card: number, row: number) => `${card} would go on row ${row}.`,
    takes: (card: number, row: number, heads: number) => `${card} would take row ${row}: ${bullheads(heads)}.`,
    either: (card: number, row: number, other: number) => `${card} would go on row ${row} or ${other}.`,
    nowhere: (card: number, row: number, heads: number) =>
      `${card} fits no row: it could take row ${row}, for ${bullheads(heads)}.`,
    pair: (first: string, second: string) => `${first} Then ${second}`,
    otherOrder: (card: number, heads: number) => `With ${card} first: ${bullheads(heads)}.`,
    cost: (heads: number) => (heads ? bullheads(heads) : "Safe"),
  },
  stakes: {
    now: (taken: number, factor: number, held: number) =>
      `If the deal ended now: ${bullheads(taken)} taken + ${factor} × ${held} held = ${taken + factor * held}.`,
    doubled: "Bullheads left in a hand count double.",
    ends: (limit: number) => `A deal ends on an empty hand, or a pile of over ${limit} cards.`,
  },
  waiting: {
    next: (name: string) => `${name} is next`,
    many: (players: number) => `Waiting for ${players} players`,
    play: (names: string[]) => `Waiting for ${and(names)}`,
    ready: (names: string[]) => `Waiting for ${and(names)} to go on`,
    draft: (names: string[]) => `${and(names)} is picking a card`,
    row: (names: string[]) => `${and(names)} is choosing a row`,
    first: (names: string[]) => `${and(names)} is choosing an order`,
    keep: (names: string[]) => `${and(names)} is choosing what to keep`,
  },
  news: {
    revealed: (plays: [name: string, card: number][]) => `Revealed: ${plays.map((play) => play.join(" ")).join(", ")}.`,
    drafted: (name: string, card: number) => `${name} picks ${card}.`,
    played: (name: string, card: number) => `${name} plays ${card}.`,
    passed: (name: string) => `${name} stops at one card.`,
    placed: (card: number, row: number) => `The ${card} goes on row ${row}.`,
    took: (name: string, row: number, heads: number) => `${name} takes row ${row}: ${bullheads(heads)}.`,
    trap: (setter: string, card: number, victim: string) => `${setter}’s ${card} set up ${victim}!`,
    kept: (name: string, cards: number[], heads: number) =>
      `${name} keeps ${and(cards) || "nothing"}, and takes ${bullheads(heads)}.`,
    stampede: "Stampede!",
  },
  cards: {
    title: "Cards",
    hands: "Cards known to be in hands",
    tracker: "Cards still out",
    out: (cards: number[]) => `Still out: ${cards.join(", ")}`,
    legend: "Filled: not played yet, and not yours. Outlined: yours. Struck out: played.",
    trackerOff: "The host has turned this list off: this is a memory game.",
  },
  log: { title: "Past turns", empty: "No card has been played in this deal.", again: "Show the last turn again" },
  sheets: {
    title: "Score sheets",
    now: "now",
    next: "next",
    draftedBy: "Picked by",
    passing: "After each deal, each hand and its sheet pass to the next player.",
  },
  results: {
    title: "Results",
    player: "Player",
    bullheads: "Bullheads",
    total: "Total",
    taken: "Taken",
    inHand: "In hand",
    ended: {
      empty_hand: (name: string) => `The deal ended because ${name} had no cards left.`,
      full_pile: (name: string, limit: number) => `The deal ended because ${name}’s pile had over ${limit} cards.`,
      out_of_turns: (): string => "The deal ended because everyone had had 50 turns.",
    },
    afterDeal: (deal: number) => `After deal ${deal}`,
    wins: (names: string[]) => `${few(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
    fewestWins: "Took the fewest bullheads.",
    king: (names: string[]) => `${few(names)} ${names.length > 1 ? "are Bull Kings" : "is the Bull King"}`,
    kingNote: "Took the most bullheads.",
    goesOn: (target: number) => `The match ends when someone has ${target} bullheads. Whoever has the fewest wins.`,
    playAgain: "Play again",
    toLobby: "Lobby",
    download: "Download the match",
  },
  study: {
    invitation: "Luck or skill? See your review",
    review: "Review",
    replay: "Replay",
    deal: "Deal",
    share: "Link to this match",
    open: "Open a downloaded match",
    loading: "Fetching the match…",
    working: "Weighing every choice…",
    compiling: "These are first estimates. The full review follows, in about a minute on a new server.",
    back: "Step back",
    forward: "Step forward",
    end: "End of the deal",
    hand: "Hand",
    decisions: "Decisions",
    choices: "Cards to choose from",
    choose: (move: string) => `Choose: ${move}`,
    select: (move: string) => `Select the best: ${move}`,
    hint: "Hint",
    thinking: "Thinking…",
    expected: "Bullheads to expect from here to the end of the deal.",
    methods: {
      sampled: "They assume good play. The risks are for this turn, against these players.",
      exact: "Nothing is hidden, so these are exact.",
      estimate: "A first estimate: better figures are on their way.",
    },
    wins: "Wins the match",
    winsTheMatch: (move: string) => `“${move}” wins the match, whatever the others do.`,
    wouldHaveWon: (move: string) => `“${move}” would have won the match, whatever the others did.`,
    betterForMatch: (move: string) =>
      `“${move}” costs more bullheads than another choice, but is the likeliest to win the match.`,
    allClose: "All your choices are about equally good.",
    heading: (turn: string, move: string) => `${turn}: ${move}`,
    estimated: (loss: string) => `At a first estimate, it costs ${loss} bullheads more than the best.`,
    showMe: "Show me",
    after: (move: string, taken: number) => `After “${move}”: ${bullheads(taken)}`,
    madeUp: "One typical way for it to go. Any hidden cards are made up, and are the same for both moves.",
    match: {
      title: "The whole match",
      mistakes: "Mistakes",
      summary: (taken: number, lost: number, mistakes: number) =>
        `${bullheads(taken)} taken, with ${count(mistakes, "mistake")}. In all, the choices made cost about ${bullheads(lost)} more than the best ones would, on average.`,
      worst: (deal: number, loss: string) => `The worst move: ${loss} bullheads, in deal ${deal}`,
    },
    best: "Best",
    bestForMatch: "Best for the match",
    played: "Played",
    tried: "Your try",
    allOptions: (options: number) => `Show all ${options} options`,
    wasBest: "The best choice.",
    wasClose: (loss: string) => `A sound choice, within ${loss} bullheads of the best.`,
    wasFair: (loss: string) =>
      `It costs ${loss} bullheads more than the best, but hurts the others too, or is too close to call.`,
    wasWorthIt: (loss: string) => `It costs ${loss} more bullheads, but is the likeliest to win the match.`,
    wonAnyway: (loss: string) => `It costs ${loss} bullheads more than the best, but every choice wins the match.`,
    grades: {
      mistake: {
        mark: "?",
        cost: (move: string, loss: string) => `“${move}” was a mistake. Expect ${loss} more bullheads from it.`,
      },
      big_mistake: {
        mark: "??",
        cost: (move: string, loss: string) => `“${move}” was a big mistake. Expect ${loss} more bullheads from it.`,
      },
    },
    noMistakes: "No mistakes in this deal. Well played!",
    noDecisions: "This player made no choices of their own in this deal.",
    traps: "Traps",
    moves: {
      pass: "No second card",
      first: (card: number) => `${card} first`,
      keep: (cards: number[]) => `Keep ${cards.join(", ") || "none"}`,
    },
    risks: {
      sixth: (percent: number, row: number | null) =>
        `${percent}% risk of a sixth card${row ? `, mostly on row ${row}` : ""}`,
      tooLow: (percent: number) => `${percent}% risk of fitting no row`,
      either: (percent: number) => `${percent}% risk of taking a row`,
      hardly: "under 1% risk of taking a row",
      safe: "takes no row",
      takes: (heads: number) => `takes ${bullheads(heads)}`,
      takesToKeep: (heads: number) => `takes a row of ${bullheads(heads)}, to keep or to pile`,
      piles: (heads: number) => `${bullheads(heads)} to your pile`,
    },
    ways: {
      sixthOf: (row: number) => `as the sixth card of row ${row}`,
      sixth: "as a sixth card",
      too_low: "by fitting no row",
      left_in_hand: "by being left in your hand, where it counts double",
    },
    lessons: {
      sixth_card: (facts) => `Hold the ${facts.card}. ${nowOrLater(facts)}`,
      too_low: (facts) => `Hold the ${facts.card}. ${nowOrLater(facts)}`,
      wait: (facts) =>
        `Wait with the ${facts.card}: row ${facts.row} is full, and may be taken first. ${nowOrLater(facts)}`,
      play_now: (facts) =>
        `Play the ${facts.card} now, while it ${facts.safe ? "is safe" : `costs ${instead(facts)}`}. Held, it costs you ${costs(facts)}.`,
      take_now: (facts) =>
        `Play the ${facts.card} now, though it isn’t safe: expect it to cost ${instead(facts)}. Held, it costs you ${costs(facts)}.`,
      other_card: (facts) =>
        `Think of your ${facts.card}. After “${facts.worse}”, the ${facts.card} costs you ${costs(facts)}. After “${facts.better}”, it costs ${instead(facts)}.`,
      cards_left: (facts) =>
        `Mind what is left in your hand. After “${facts.worse}”, the cards left in it at the end cost you ${costs(facts)}. After “${facts.better}”, they cost ${instead(facts)}.`,
      dear_row: ({ worse, better, prices }) =>
        `Count the bullheads. ${worse} takes ${prices[0]}. ${better} takes ${prices[1] || "none"}.`,
      dear_order: ({ worse, better, prices }) =>
        `Mind the order. “${worse}” takes ${bullheads(prices[0])}, and “${better}” takes ${prices[1] || "none"}.`,
      keep_it: (facts) =>
        `Keep the ${facts.card}. In your pile it costs you ${bullheads(facts.prices[0])}. Kept, expect it to cost ${instead(facts)}.`,
      pile_it: (facts) =>
        `Don’t keep the ${facts.card}. In your pile it costs you ${facts.prices[1]}. Kept, it costs ${costs(facts)}.`,
      costly_pick: (facts) =>
        `The ${facts.card} is hard to get rid of: it costs ${costs(facts)}. The ${facts.better} would cost ${instead(facts)}.`,
      unclear: ({ better }) =>
        `No one card explains it, but “${better}” costs fewer bullheads over the rest of the deal.`,
    } as Record<Lesson["code"], (facts: LessonFacts) => string>,
    breakdown: {
      title: "Where the bullheads came from",
      par: "What a good player takes in such a deal",
      before: "Taken before the first choice",
      hand: "Luck with the cards dealt",
      choices: "Lost by weaker choices",
      table: "Luck with the others’ cards",
      score: "Taken in this deal",
      more: (heads: string) => `${heads} more`,
      fewer: (heads: string) => `${heads} fewer`,
    },
    puzzle: {
      start: (mistakes: number) => (mistakes > 1 ? `Try the ${mistakes} mistakes again` : "Try the mistake again"),
      find: "Can you find something better?",
      same: "That is what was played. Try another choice.",
      solved: (move: string) => `Yes! ${move} is as good as it gets.`,
      missed: (move: string, loss: string) => `No: ${move} is ${loss} bullheads worse than the best.`,
      worseForMatch: (move: string) => `No: ${move} is less likely to win the match than the best.`,
      reveal: "Tell me why",
      next: "Next mistake",
    },
    /** The server's own words are English, and name the very field. Other languages word the `RecordFault`. */
    fault: ((detail) => detail) as (detail: string, fault: RecordFault | null) => string,
    errors: {
      bad_record: "This file isn’t a match that can be read.",
      too_large: "This file is too large to be a match: the limit is 2 MB.",
      unfinished: "This deal isn’t over, so it has no review yet.",
      no_coach: "Hints are off in this room.",
      not_asked: "The game has moved on.",
      failed: "The server tried, and couldn’t work this out. It may be short of memory.",
      no_match: "The server has no match at this link. It may have expired.",
      no_puzzle: "The server has no puzzle at this link.",
      no_file: "This link was to a file that another tab or device had open. Open the file here.",
      busy: "The server is busy. Try again in a minute.",
      unreachable: "The server didn’t answer.",
    },
  },
  quick: {
    change: "Choose bots and game",
    summary: (game: string | null, bots: number, level: string | null) =>
      `${game ?? "A short game"} against ${count(bots, level ? `${level} bot` : "bot")}`,
    level: "Bots",
    mixed: "Easy and Medium",
    players: "Players, with you",
    game: "Game",
    usual: "Recommended",
    remembered: "Play now remembers this on this device.",
    play: "Play",
    stepUp: (accuracy: string, level: string) => `Your accuracy is ${accuracy}. Try ${level} bots`,
  },
  accuracy: {
    title: "Accuracy",
    is: (accuracy: string) => `Accuracy ${accuracy}`,
    inDeal: (accuracy: string) => `Accuracy in this deal: ${accuracy}.`,
    scale: "Accuracy is 100 for the best choice every time, and 0 for random ones.",
    pending: "Accuracy, which says how well each person chose, is being worked out.",
    playedBest: (names: string[]) => `${few(names)} played best.`,
    luckiest: (names: string[]) => `${few(names)} had the best luck.`,
    luck: (spared: number) =>
      spared
        ? `Luck: play like this would usually take about ${bullheads(Math.abs(spared))} ${spared > 0 ? "more" : "fewer"}.`
        : "Luck made little difference.",
  },
  better: {
    title: "Getting better",
    today: "Today",
    daily: { new: "The same cards for everyone", begun: "Yours is under way", done: "See how you compare" },
    puzzles: "Find the best move",
    due: (due: number, orMore: boolean) => `${due}${orMore ? " or more" : ""} of your own mistakes to try again`,
    progress: "How well do you really play?",
    guide: "Short pages of measured advice",
  },
  progress: {
    title: "My progress",
    nothing: "Finish a match, and this page will show how well you chose, whatever the cards did.",
    playsLike: (level: string) => `You play like the ${level} bot`,
    tooFew: "Too few games to say yet",
    playMore: (deals: number) =>
      `Play about ${count(deals, "more deal")} without hints to see which bot you play like.`,
    recent: (accuracy: string, low: string, high: string) =>
      `Your recent accuracy is ${accuracy}. The true figure is probably between ${low} and ${high}.`,
    likeRandom: "So far, your choices have done no better than random ones.",
    unreviewed: (matches: number) => `Still being worked out: ${matches} ${matches === 1 ? "match" : "matches"}.`,
    about:
      "Accuracy is 100 for the best choice every time, and 0 for random ones. Moves with a hint don’t count. The bots’ marks are for the recommended game with four players.",
    chart: (first: string, from: string, last: string, to: string) =>
      `Chart: your accuracy went from ${first} on ${from} to ${last} on ${to}.`,
    legend: (matches: number) =>
      `Each dot is ${matches > 1 ? `about ${matches} matches` : "a match"}. The line is your recent accuracy at the time, and the band shows how uncertain that is.`,
    lessons: "What costs you most",
    lessonsNote: (matches: number) => (matches > 1 ? `In your last ${matches} matches.` : "In your last match."),
    cost: (mistakes: number, heads: number) => `${count(mistakes, "mistake")}, worth about ${bullheads(heads)}`,
    read: "Advice",
    matches: "Matches",
    aDeal: "Bullheads a deal",
    resultsNote: "These depend on luck, on your rivals and on the game, so they say less than accuracy does.",
    rivals: "Against people",
    ahead: "You ahead",
    behind: "They ahead",
    private: "Only you can see this page.",
  },
  puzzles: {
    title: "Puzzles",
    about: (lesson: string) => `Puzzles: ${lesson}`,
    loading: "Fetching a puzzle…",
    difficulty: ["An easy puzzle", "A medium puzzle", "A hard puzzle"],
    fromAMatch: "A second try at a move from a real match",
    ask: {
      play: (_, least) =>
        least > 1 ? "Which two cards are best?" : least ? "Which card is best?" : "Which second card is best, if any?",
      row: (card) => `Which row is best for your ${card}?`,
      first: () => "Which of your two cards is best placed first?",
      keep: () => "You have taken a row. Which of its cards are best kept, if any?",
      draft: () => "Which card is the best pick?",
      ready: () => "",
    } as Record<Prompt["kind"], (card: number, least: number) => string>,
    players: (players: number) => `${players} players`,
    you: "You",
    rival: (seat: number) => `Seat ${seat}`,
    giveUp: "Show the answer",
    bestIs: (move: string) => `The best is “${move}”.`,
    again: (days: number | null) =>
      days
        ? `This one comes back ${days > 1 ? `in ${days} days` : "tomorrow"}.`
        : "You have learned this one. It won’t come back.",
    next: "Next puzzle",
    link: "Link to this puzzle",
  },
  daily: {
    title: "Daily deal",
    about:
      "Today everyone here gets the same ten cards, against the same three bots. You have one try and no hints. Afterwards you see how Master and the others did.",
    play: "Play today’s deal",
    goOn: "Go on with your deal",
    compare: "See how you compare",
    others: "Others’ average",
    masterNote: "Master, the strongest bot, had your cards and your rivals.",
    first: "Nobody else has finished this deal yet.",
    among: (players: number, tookMore: number, lessAccurate: number | null) =>
      `${count(players, "other player")} so far. You are ahead of ${tookMore} of ${players} by bullheads${lessAccurate === null ? "" : `, and of ${lessAccurate} of ${players} by accuracy`}.`,
    streak: (days: number) => `Streak: ${count(days, "day")}`,
    tomorrow: "A new deal comes at midnight.",
    watchMaster: "Watch how Master played it",
    share: "Tell your friends",
    shared: (date: string) => `Take 6 daily deal, ${date}`,
    copy: "Copy",
    copied: "Copied.",
    squares:
      "Each square is one of your choices: yellow is a mistake, and red a big one. Small slips stay green, though they lower accuracy too. No card is given away.",
    missed: "You didn’t play that day’s deal.",
    toToday: "Today’s deal",
  },
  guide: {
    title: "Guide to playing well",
    intro: "Each piece of advice was tested in simulated games, and comes with what it is worth and a position to try.",
    basics: "In every game",
    more: (title: string) => `Guide: ${title}`,
    next: (title: string) => `Next: ${title}`,
    small: "So it usually matters little. In a few positions, like the one below, it matters more.",
    tryATrap: "Try setting a trap",
    method: (players: number, margin: string) =>
      `An average over the rest of the deal, give or take ${margin}, in simulated games among ${players} strong bots.`,
    gaps: {
      title: "If a row has three cards, how often does the card that you play for it take a row?",
      between: "Unseen cards in the gap",
      players: (players: string) => `${players} players`,
      note: "With the full deck. Even with no gap, someone whose card fits nowhere may take your row first. With a wide gap, the row is often taken before your card arrives.",
    },
    pages: {
      sixth_card: {
        title: "Judge the safe range",
        gist: "Count the free places, and the unseen cards below yours.",
        text: "Only a card between the row’s end and yours can slip in ahead of you, and only one that you haven’t seen. So count those, not the distance. If there are fewer of them than the row has free places, or your rivals play fewer cards than that in a turn, they can’t make yours the sixth. The more players there are, the sooner a gap gets dangerous.",
        figure: (heads) =>
          `Playing a safe card, and not one with a gap of 3 to 5 unseen cards on a row of four, saves ${heads} bullheads.`,
      },
      wait: {
        title: "Wait out a full row",
        gist: "Let someone else take it.",
        text: "A card just above a full row is almost sure to take it. The others have cards for that row too, and they can’t all wait. Play something else, and often the row is gone by the time you need it.",
        figure: (heads) =>
          `Playing a safe card, and not one within two unseen cards of a full row, saves ${heads} bullheads.`,
      },
      too_low: {
        title: "Hold a low card while rows are costly",
        gist: "A cheap row will come.",
        text: "A card below every row’s end takes a row, but you choose when to play it. Whenever someone takes a row, a new one starts with a single card. Wait for that.",
        figure: (heads) =>
          `When every row has 3 bullheads or more, playing a safe card and not the low one saves ${heads} bullheads.`,
      },
      take_now: {
        title: "Pay early for a hopeless card",
        gist: "One bullhead now can beat five later.",
        text: "The very lowest cards hardly ever find a row to join. If you hold one to the end, you pay whatever the cheapest row costs then. Late in the deal, take a row of one bullhead while there is one.",
        figure: (heads) =>
          `With five cards or fewer left, holding a card from 1 to 5 that could take a row of one bullhead costs ${heads} bullheads.`,
      },
      dear_row: {
        title: "Count bullheads, not cards",
        gist: "The shortest row isn’t always the cheapest.",
        text: "When your card fits nowhere, read the number beside each row. A lone 55 has seven bullheads, and three plain cards have three. Between rows that cost about the same, think of the cards that you still hold.",
        figure: (heads) => `When the shortest row isn’t the cheapest, taking the cheapest saves ${heads} bullheads.`,
      },
      play_now: {
        title: "Play it while it is safe",
        gist: "Of two safe cards, play the one that can’t wait.",
        text: "A card that is safe now may be the sixth in a turn or two. When you have several safe cards, ask which will still be safe next turn, and keep that one. A card for a row that has only just started can usually wait.",
        figure: (heads) =>
          `Playing the safe card for a row of three or four, and not the one for a new row, saves ${heads} bullheads.`,
      },
      other_card: {
        title: "Think of your next card",
        gist: "Your move changes the rows for your own hand too.",
        text: "Before you play, picture the rows afterwards, and find a place for each card that you still hold. A high card can shut your lower ones out of a row, and your own fifth card can make your next one the sixth.",
        figure: (heads) =>
          `With several safe cards for the lowest row, playing the one next to its end and not the highest saves ${heads} bullheads.`,
      },
      traps: {
        title: "Set a trap",
        gist: "Lay the fifth card, and someone else lays the sixth.",
        text: "Cards are placed lowest first. If a row has four cards and no unseen card lies between its end and yours, you get the fifth place, and the next card there takes the row. It needs someone to walk into it, so look for unseen cards above yours that belong on the same row.",
        figure: (heads) =>
          `With three or more such cards unseen, this fifth card gains ${heads} bullheads on your rivals, compared with another safe card.`,
      },
      dear_order: {
        title: "Mind the order",
        gist: "Speed: the higher card may go first.",
        text: "In Speed you choose which of your two cards is placed first. The lower isn’t always right: it may fill a row for your own higher card. Try both orders on the rows before you confirm.",
        figure: (heads) =>
          `When the lower card first would take more at once, placing the higher first saves ${heads} bullheads.`,
      },
      cards_left: {
        title: "Empty your hand in time",
        gist: "Hand: cards left over count double.",
        text: "In Hand the deal ends as soon as someone has no cards left, and then every bullhead in your hand counts twice. Watch how many cards the others hold, and use both plays of your turn when the end is near.",
        figure: (heads) => `When a rival has four cards or fewer, playing a safe second card saves ${heads} bullheads.`,
      },
      keep_it: {
        title: "Keep costly cards that fit",
        gist: "Hand: pass the bullheads on.",
        text: "A card in your pile counts for good. One that you keep costs nothing if you can play it again. So from a row that you take, keep the cards with many bullheads that have a safe place.",
        figure: (heads) =>
          `Keeping a card of 3 bullheads or more that fits a row with room, and not piling everything, saves ${heads} bullheads.`,
      },
      pile_it: {
        title: "Pile what you can’t play",
        gist: "Hand: near the end, keeping doubles the price.",
        text: "Every card that you keep needs a play of its own. If a rival is about to run out of cards, you won’t get those plays, and the cards count double. Put them on your pile.",
        figure: (heads) =>
          `When a rival has two cards or fewer, piling a whole row and not keeping it saves ${heads} bullheads.`,
      },
      costly_pick: {
        title: "Draft cards that you can play",
        gist: "Logic and Tournament: leave the lowest cards.",
        text: "The very lowest cards almost always have to take a row, while one from the middle of the deck fits many. One pick changes little, but you make ten.",
        figure: (heads) =>
          `Picking a card from the middle of the deck, and not the 1 or the 2, saves ${heads} bullheads.`,
      },
    } as Record<Topic, GuidePage>,
  },
  tutorial: {
    start: "Learn in 2 minutes",
    title: (lesson: number, lessons: number) => `Lesson ${lesson} of ${lessons}`,
    you: "Learner",
    rival: "Bo",
    chooseRow: "You must take a row, and you choose which. Count bullheads, not cards: take the cheapest.",
    wholeGame:
      "In a real deal you hold ten cards and play one each turn. When all are played, whoever has the fewest bullheads wins.",
    trapped: (heads: number) =>
      `Bo’s 45 was placed first and filled the row, so yours was the sixth card: ${bullheads(heads)}. You need a card that gets there before the 45.`,
    next: "Next lesson",
    play: "Play a real game",
    lessons: [
      {
        title: "The nearest row",
        task: "Everyone lays a card at once. Each joins the row that ends closest below it. Play the card that goes on row 2.",
        passed: "Yes: of the row ends below 44, the 37 is the closest. You never pick the row. The numbers do.",
        failed: "That card went to the row that ends closest below it. Which of yours is above 37 and below 58?",
      },
      {
        title: "The sixth card",
        task: "A row holds five cards. The sixth takes them, and their bullheads count against you. Play the card that is safe.",
        passed: "Safe! Bo’s 47 was the sixth card, so Bo takes the row. Whoever takes the fewest bullheads wins.",
        failed: "Ouch. Your 38 was the sixth card on row 2, so you took the other five. Find another row.",
      },
      {
        title: "Too low for every row",
        task: "Both of your cards are lower than the end of every row. Play either, and see what happens.",
        passed: "Right: three cards, but only 3 bullheads. Sometimes a cheap row is a bargain.",
        failed: "There was a cheaper row. Each row’s bullheads are counted on its left.",
      },
      {
        title: "Set a trap",
        task: "The lowest card is placed first. Bo’s face-down card is the 45. Make it the sixth card on row 2.",
        passed: "Got it! Your 43 filled the row just before Bo’s 45.",
        failed: "Bo got away. You need a card that goes on row 2, and gets there before the 45.",
      },
    ],
  },
  tv: {
    existing: "Or show a room that is already open",
    show: "Show it here",
    scan: "Scan, or enter the code at",
    tapForSound: "Press a key for sound, and to keep the screen on",
    explainer: [
      "Everyone picks a card in secret. One, two, three: all flip together.",
      "Lowest first, each card joins the row that ends closest below it.",
      "Lay a row’s sixth card, and you take the other five. Their bullheads count against you.",
      "Too low for every row? Then you take a row of your choice.",
      "When all cards are played, whoever has the fewest bullheads wins.",
    ],
  },
  rules: {
    title: "How to play",
    variants: "Variants",
    otherVariants: "Other variants",
    ruling: "Ruling",
    toHand: "hand",
    toPile: "pile",
    aboutRulings: "A ruling is our answer where the published rules are silent.",
    goal: {
      title: "Avoid the bullheads",
      text: "Every card shows some bullheads. Each one on a card that you have to take is a penalty point.",
      keeping:
        "Every card shows some bullheads. When the deal ends, each one in your pile is a penalty point, and each one in your hand is two.",
      picture:
        "Most cards have 1. Those that end in 5 have 2, and in 0 have 3. 11, 22 and so on have 5, and the 55 has 7.",
    },
    turn: {
      title: "Play a card",
      start: (cards: number) => `You start with ${cards} cards, and four rows lie on the table.`,
      together: "Everyone lays a card face down. All are turned over together, and placed from the lowest up.",
      faceUp: "One after another, everyone plays a card face up. Then they are placed from the lowest up.",
      pairs: "Everyone lays two cards face down. All are turned over together, and placed one player’s at a time.",
      alone: "On your turn you play one card or two, and each is placed at once.",
      rightEnd: "A card goes on the right of the row whose last card is closest below it.",
      bothEnds:
        "A card goes on the right of a row that ends below it, or on the left of one that starts above it, whichever is closest.",
      picture: "44 goes next to 37, which is the closest.",
    },
    sixth: {
      title: "The sixth card takes the row",
      text: "A row has room for five cards. If yours would be the sixth, you take the five, and yours starts the row again.",
      picture: "44 is the sixth card. Its player takes five cards with 9 bullheads.",
    },
    nowhere: {
      title: "A card that fits no row",
      rightEnd: "Your card may be lower than the last card of every row.",
      bothEnds: "Your card may lie between the first and the last card of every row.",
      text: "Then you take whichever row you like, and your card starts it again.",
      picture: "14 fits neither row. The cheaper one costs 2 bullheads.",
    },
    end: {
      title: "Who wins",
      deal: "A deal ends when all cards are played.",
      match: "A match is one deal, several, or as many as it takes for someone to reach a target, by tradition 66.",
      text: "Whoever then has the fewest bullheads wins.",
    },
    rulings: [
      "Players who tie share the win.",
      "Variants combine: at most one for the dealing, one for where cards go, and one for how a turn runs.",
      "Where someone has to go first, that passes to the next player with each deal.",
    ],
    about: {
      title: "About the game",
      text: "6 nimmt! was designed by Wolfgang Kramer and is published by Amigo. It is also known as Take 6, Take 5, Category 5, Slide 5 and 誰是牛頭王. It won the Deutscher Spiele Preis in 1994 and was a Mensa Select game in 1996.",
      unofficial: "This version is unofficial. Its pictures, sounds and words are its own.",
    },
  },
  variants: {
    tactical: {
      name: "Tactical",
      text: "A smaller deck, so that every card is in play.",
      suits: "For fewer than eight players.",
      brief: ({ lowest, highest }: RuleSet) =>
        `Tactical: the deck is ${lowest} to ${highest}, and every card is in play.`,
      rules:
        "The deck has just enough cards for the hands and the four rows. So any card that you haven’t seen is in someone’s hand.",
      picture: "Four players use the cards 1 to 44.",
      rulings: [] as string[],
    },
    logic: {
      name: "Logic",
      text: "You pick your hands from a face-up deck, so nothing is hidden.",
      suits: "For two, and for thinkers.",
      brief: (): string => "Logic: you take turns to pick your cards, and all hands stay open.",
      rules:
        "Just enough cards for the hands and the rows lie face up. In the draft, you take turns to pick one until all hands are full. While others pick, you can mark the cards that you want next.",
      picture: "The four cards left over start the rows.",
      rulings: [
        "Every deal has a new draft, always clockwise.",
        "The rows start in ascending order.",
        "Hands stay open to all after the draft.",
      ],
    },
    tournament: {
      name: "Tournament",
      text: "You pick the hands once, and then everyone plays every hand.",
      suits: "For up to five rivals who distrust luck.",
      brief: (): string => "Tournament: you pick the hands once, and pass them on after each deal.",
      rules:
        "In one draft, you take turns to pick your hands from a face-up deck. All hands stay open. Each gets a score sheet, and after each deal it passes to the next player and the same four rows are laid out again. When everyone has played every hand, the lowest sum over all sheets wins.",
      picture: "The same cards come to each player in turn. Who does best with them?",
      rulings: [] as string[],
    },
    expert: {
      name: "Expert",
      text: "Rows grow at both ends, and a card goes to the nearest end.",
      suits: "For those who find the game too easy.",
      brief: (): string => "Expert: rows grow at both ends, and a card goes to the nearest.",
      rules:
        "A card can also go on the left of a row that starts above it. It must go to the nearest end that fits, and a sixth card at either end takes the row. If no end fits, you take a row of your choice.",
      picture: "38 is 3 below 41 and 14 above 24, so it goes on the left of 41.",
      rulings: ["If two ends are equally near, you choose. You take that row only if it is full."],
    },
    open: {
      name: "Open",
      text: "You play face up, one after another, and the lead moves round.",
      suits: "For small tables that like to scheme.",
      brief: (): string => "Open: you play face up, in turn. Whoever has the marker “1” goes first.",
      rules:
        "A marker with a 1 shows who leads. From that player on, each in turn plays a card face up. Then the cards are placed, lowest first, and the marker passes to the next player.",
      picture: "Whoever plays later sees the earlier cards.",
      rulings: [
        "The marker is card 1, so the deck starts at 2. Only ten players, who need all 104 cards, play with the 1 too.",
      ],
    },
    speed: {
      name: "Speed",
      text: "Two cards a turn, placed in the order that you choose.",
      suits: "For up to seven who like combinations.",
      brief: (): string => "Speed: you play two cards a turn, and choose their order later.",
      rules:
        "Hands have 14 cards, and everyone lays two face down. Whoever has the lowest card places both of theirs, in either order. Then comes whoever has the lowest card left, and so on.",
      picture: "26 and 64 are one player’s, so no other card comes between them.",
      rulings: ["You choose the order when it is your time to place, with the rows as they are then."],
    },
    hand: {
      name: "Hand",
      text: "In turn, play one card or two, and keep what you like of a row that you take.",
      suits: "For up to seven who like a race.",
      brief: (): string => "Hand: you take turns and may keep cards that you take, but cards left in hand cost double.",
      rules:
        "Hands start with 14 cards. On your turn, play one card or two, each placed at once. When you take a row, keep any of its cards in your hand, up to 16 in all. The rest go to your pile. The deal ends after a turn that leaves that player with no hand, or with more than 20 cards in the pile. Bullheads in your pile count once, and those in your hand twice.",
      picture: "Keep cards that you can play again soon. What is still in your hand at the end costs double.",
      rulings: [
        "You may keep cards from any row that you take, and everyone sees which.",
        "You choose your second card once the first is settled, and it may be one that you just kept. An empty hand ends your turn, but a pile over 20 doesn’t.",
        "The deal ends at once, even if others have had a turn fewer.",
        "A deal also ends when everyone has had 50 turns.",
      ],
    },
  },
  refusals: {
    bad_message: "The server didn’t understand that. Try reloading the page.",
    both_playing: ({ code }: Params) =>
      `The two devices have different seats in room ${code}. Try again after this deal.`,
    busy: "The server is too busy for that right now. Try again in a minute.",
    daily_deal: "This room is for one player’s daily deal, so that isn’t possible here.",
    held_another_hand: "Whoever has held a hand in this deal can return only to that hand.",
    host_only: "Only the host can do that.",
    illegal_move: "That move isn’t allowed now. Choose again.",
    match_running: "The match is just ending. Try again in a moment.",
    name_empty: "Type a name first.",
    name_long: ({ most }: Params) => `That name is too long: ${most} characters at most.`,
    name_taken: ({ name }: Params) => `“${name}” is already in this room. Choose a name that looks different.`,
    no_free_code: "This server has no room codes left. Try again later.",
    no_people: "Only bots are seated. At least one person has to play.",
    no_such_bot: "This server no longer has that bot.",
    no_such_member: "That player has left the room.",
    no_such_room: ({ code }: Params) => `There is no room ${code}. Check the code.`,
    not_a_bot: "Someone else has taken that seat.",
    not_a_member: "Join the room first.",
    not_alone: "You can skip only when you are alone with bots.",
    not_seated: "Only the players in this match can do that.",
    not_signed_in: "This device is no longer signed in.",
    not_stored: "The server couldn’t save that, so it didn’t happen. Try again.",
    room_damaged: "That room’s saved game is damaged, so it can’t be opened. Create a new room.",
    room_full: ({ most }: Params) => `This room is full: it holds ${most}.`,
    room_loading: "This room has a long history, which is still being read. This page keeps trying.",
    room_locked: "The host has locked this room.",
    seat_wanted: "Someone else is waiting for that seat.",
    seats_full: ({ most }: Params) => `All ${most} seats are taken.`,
    too_few_players: ({ least }: Params) => `A match needs at least ${least} players.`,
    too_many_players: ({ most }: Params) => `This game is for at most ${most} players.`,
    too_many_requests: "Too many devices are asking for seats in this room. Try again later.",
    too_many_sockets: ({ most }: Params) => `Your network already has ${most} devices on this server.`,
    too_often: ({ seconds }: Params) => `That was too many in a short time. Try again in ${seconds} s.`,
    too_soon: ({ name }: Params) => `Give ${name} a little longer.`,
    wrong_date: "That day’s deal isn’t open. Check the date on this device.",
    wrong_sign_in_code: "That code is wrong, used or too old. Check it, or make a new one.",
  } satisfies Record<Refusal["reason"], unknown>,
};

export type Messages = typeof english;
export default english;
