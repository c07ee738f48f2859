/// The `count` items of least cost, least first, equals in the order given. The standard sort would
/// do, but adds kilobytes to the worker for each type that it is used on.
pub fn cheapest<T>(count: usize, items: impl Iterator<Item = (f32, T)>) -> Vec<T> {
    let mut kept: Vec<(f32, T)> = Vec::new();
    for (cost, item) in items {
        let place = kept.partition_point(|(other, _)| other.total_cmp(&cost).is_le());
        kept.insert(place, (cost, item));
        kept.truncate(count);
    }
    kept.into_iter().map(|(_, item)| item).collect()
}
