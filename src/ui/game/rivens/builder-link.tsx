import { Link } from "@tanstack/react-router";
import { Crosshair } from "lucide-react";
import { addressOf } from "#engine/links/encode-weapon.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";

interface BuilderLinkProps {
  build: WeaponBuild;
  label: string;
  look?: "primary";
}

export const BuilderLink = ({ build, label, look }: BuilderLinkProps) => (
  <Link className={`button ${look ?? ""}`} to="/weapon/$" params={{ _splat: addressOf(build) }}>
    <Crosshair aria-hidden />
    {label}
  </Link>
);
