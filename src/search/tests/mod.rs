mod placements;
mod soups;
