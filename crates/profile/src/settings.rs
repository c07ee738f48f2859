use battleship_core::{BySide, Grid, Rules};
use battleship_engine::Level;
use serde::{Deserialize, Serialize};

use crate::{
    avatar::Avatar,
    game::game_kind::GameKind,
    name::Name,
    progress::{livery::Livery, series::KeptSeries},
};

/// How many games Home shows.
const CARDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The games last chosen, latest first, one for each card.
    pub games: Vec<GameKind>,
    /// The seas of the player's own that have lost their place in `games`, in order.
    pub(crate) earlier_seas: Vec<GameKind>,
    /// The Plane Mode with the outline of House rules. `None` leaves it to the language.
    pub(crate) outline: Option<GameKind>,
    pub opponent: Level,
    pub with_friend: WithFriend,
    pub fire_again: bool,
    /// The name that links carry.
    pub own_name: Name,
    pub avatar: Avatar,
    pub livery: Livery,
    /// Whether to tell of a friend's move while the page is in the background.
    pub notifies: bool,
    /// For Pass & Play.
    pub names: BySide<Name>,
    pub series: KeptSeries,
    pub face_up: bool,
    /// `None` leaves it to the grid and the device.
    pub aim_first: Option<bool>,
    /// Whether the command field is out on a touch screen.
    pub types_moves: bool,
    pub skips_animations: bool,
    /// Whether water where nothing can fit is drawn as calm.
    pub settles_water: bool,
    pub sound: bool,
    pub vibration: bool,
    pub remarks: bool,
    pub admiral_remembers: bool,
    /// Whether to give advice in a first battle. Its rules are told in any case.
    pub tips: bool,
    /// The games in which a battle has ended, one for each card.
    pub games_learned: Vec<GameKind>,
    /// Set when the first game with weapons ends.
    pub knows_weapons: bool,
    /// Set when the lesson before a first puzzle is left.
    pub knows_dodging: bool,
    /// Whether the lesson before a first plane puzzle has been seen.
    pub knows_dodging_planes: bool,
    pub was_offered_install: bool,
    /// The tag of a file in `locales/`. `None` follows the browser.
    pub language: Option<String>,
}

/// The settings store these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WithFriend {
    #[default]
    Live,
    PassAndPlay,
    Duel,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            earlier_seas: Vec::new(),
            outline: None,
            opponent: Level::Casual,
            with_friend: WithFriend::default(),
            fire_again: false,
            own_name: Name::default(),
            avatar: Avatar::default(),
            livery: Livery::default(),
            notifies: false,
            names: BySide::default(),
            series: KeptSeries::default(),
            face_up: false,
            aim_first: None,
            types_moves: false,
            skips_animations: false,
            settles_water: true,
            sound: true,
            vibration: true,
            remarks: true,
            admiral_remembers: true,
            tips: true,
            games_learned: Vec::new(),
            knows_weapons: false,
            knows_dodging: false,
            knows_dodging_planes: false,
            was_offered_install: false,
            language: None,
        }
    }
}

impl Settings {
    pub fn choose(&mut self, game: GameKind) {
        let seas = self.own_seas();
        if is_plane_mode(game) && self.outline.is_some() {
            self.outline = Some(game);
        }
        self.games.retain(|old| !old.shares_card_with(game));
        self.games.insert(0, game);
        self.games.truncate(CARDS);
        self.keep_seas(seas);
    }

    /// Every game with rules of their own that the player has chosen, in order.
    pub fn own_seas(&self) -> Vec<GameKind> {
        let on_home = self.games.iter().filter(|game| !game.is_preset());
        in_order(on_home.chain(&self.earlier_seas).copied().collect())
    }

    pub fn remove_sea(&mut self, sea: GameKind) {
        self.games.retain(|&game| game != sea);
        self.earlier_seas.retain(|&game| game != sea);
    }

    fn keep_seas(&mut self, mut seas: Vec<GameKind>) {
        seas.retain(|sea| !self.games.contains(sea));
        self.earlier_seas = in_order(seas);
    }

    /// Gives Plane Mode the outline of that one, and leaves the choice of game alone.
    pub fn set_outline(&mut self, plane_mode: GameKind) {
        self.outline = Some(plane_mode);
        self.games.iter_mut().filter(|it| is_plane_mode(**it)).for_each(|it| *it = plane_mode);
    }

    /// The game itself or, for Plane Mode, the one with the player's outline.
    pub fn outlined(&self, game: GameKind) -> GameKind {
        let last = self.games.iter().copied().find(|&it| is_plane_mode(it));
        last.or(self.outline).filter(|_| is_plane_mode(game)).unwrap_or(game)
    }

    pub fn has_learned(&self, game: GameKind) -> bool {
        self.games_learned.iter().any(|it| it.shares_card_with(game))
    }

    pub fn learn(&mut self, game: GameKind) {
        self.knows_weapons |= game.rules().is_armed();
        if !self.has_learned(game) {
            self.games_learned.push(game);
            self.games_learned.sort_by_key(|it| it.rules());
        }
    }

    /// The games for Home: those last chosen, then the `usual` ones of the player's language. They
    /// keep their places whichever is chosen.
    pub fn cards(&self, usual: &[GameKind]) -> Vec<GameKind> {
        let mut wanted = Self::default();
        usual
            .iter()
            .rev()
            .chain(self.games.iter().rev())
            .for_each(|&game| wanted.choose(self.outlined(game)));
        let mut cards = Vec::new();
        for place in usual.iter().copied().chain(GameKind::presets()).chain(self.games.clone()) {
            cards.extend(wanted.games.extract_if(.., |game| game.shares_card_with(place)));
        }
        cards
    }

    /// The game's rules, with the house rule if it takes one.
    pub fn rules(&self, game: GameKind) -> Rules {
        let rules = game.rules();
        if game.takes_house_rule() { rules.with_fire_again(self.fire_again) } else { rules }
    }

    /// The squares of a grid wider than ten are small enough for a thumb to miss.
    pub fn aims_first(&self, grid: Grid, by_touch: bool) -> bool {
        self.aim_first.unwrap_or(by_touch && grid.width().max(grid.height()) > 10)
    }

    /// Takes from the other settings whatever has not been chosen here, and says whether a choice
    /// made on both sides differs. What was last picked to play is no such choice.
    pub fn merge(&mut self, other: Self) -> bool {
        fn take<T: PartialEq>(ours: &mut T, theirs: T, untouched: &T) -> bool {
            let clashes = ours != untouched && theirs != *untouched && *ours != theirs;
            if ours == untouched {
                *ours = theirs;
            }
            clashes
        }
        let new = Self::default();
        let seas = [self.own_seas(), other.own_seas()].concat();
        take(&mut self.games, other.games, &new.games);
        self.keep_seas(seas);
        take(&mut self.opponent, other.opponent, &new.opponent);
        take(&mut self.with_friend, other.with_friend, &new.with_friend);
        self.series.merge(other.series);
        other.games_learned.into_iter().for_each(|game| self.learn(game));
        self.knows_weapons |= other.knows_weapons;
        self.knows_dodging |= other.knows_dodging;
        self.knows_dodging_planes |= other.knows_dodging_planes;
        self.was_offered_install |= other.was_offered_install;
        take(&mut self.fire_again, other.fire_again, &new.fire_again)
            | take(&mut self.outline, other.outline, &new.outline)
            | take(&mut self.own_name, other.own_name, &new.own_name)
            | take(&mut self.avatar, other.avatar, &new.avatar)
            | take(&mut self.livery, other.livery, &new.livery)
            | take(&mut self.notifies, other.notifies, &new.notifies)
            | take(&mut self.names, other.names, &new.names)
            | take(&mut self.face_up, other.face_up, &new.face_up)
            | take(&mut self.aim_first, other.aim_first, &new.aim_first)
            | take(&mut self.types_moves, other.types_moves, &new.types_moves)
            | take(&mut self.skips_animations, other.skips_animations, &new.skips_animations)
            | take(&mut self.settles_water, other.settles_water, &new.settles_water)
            | take(&mut self.sound, other.sound, &new.sound)
            | take(&mut self.vibration, other.vibration, &new.vibration)
            | take(&mut self.remarks, other.remarks, &new.remarks)
            | take(&mut self.admiral_remembers, other.admiral_remembers, &new.admiral_remembers)
            | take(&mut self.tips, other.tips, &new.tips)
            | take(&mut self.language, other.language, &new.language)
    }
}

fn is_plane_mode(game: GameKind) -> bool {
    game.is_preset() && game.setup().has_planes()
}

fn in_order(mut games: Vec<GameKind>) -> Vec<GameKind> {
    games.sort_by_key(|game| game.rules());
    games.dedup();
    games
}
